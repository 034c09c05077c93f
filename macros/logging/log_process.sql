{# Pre-hook of every model, seed and snapshot. #}
{% macro log_start() %}
    {% if execute %}
        insert into SoFlow.Log (RunId, AssetId, Name, Version, Args, StartDateTime, Status)
        select RunId, {{ corehub.asset_id() }}, {{ corehub.text(model.name) }}, Version, Args, {{ corehub.utc_now() }}, 'Running'
        from SoFlow.Log
        -- A home's own project repeats this hook on the shipped models.
        where AssetId = '{{ corehub.run_id() }}' and {{ corehub.asset_id() }} not in (select AssetId from SoFlow.Log)
    {% endif %}
{% endmacro %}

{# Post-hook, so that after a kill only the process that died is still Running. #}
{% macro log_end() %}
    {% if execute %}
        update SoFlow.Log set Status = 'Completed', EndDateTime = {{ corehub.utc_now() }}
        where AssetId = {{ corehub.asset_id() }}
    {% endif %}
{% endmacro %}
