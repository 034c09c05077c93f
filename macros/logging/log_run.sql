{# Closes what a killed run left open, and opens this run unless `corehub run` already has. #}
{% macro log_run_start() %}
    {% if corehub.is_building() %}
        {% set args = {
            'command': 'dbt ' ~ flags.WHICH,
            'select': invocation_args_dict.get('select') | default([], true) | list,
            'exclude': invocation_args_dict.get('exclude') | default([], true) | list,
            'full_refresh': flags.FULL_REFRESH | default(false, true),
            'bulk_personresolved': env_var('COREHUB_BULK', '') == '1',
        } %}
        {% call statement('log_run_start', auto_begin=false) %}
            update SoFlow.Log set Status = 'Aborted', Message = 'The run was stopped before this finished.'
            where Status = 'Running' and RunId <> '{{ corehub.run_id() }}';

            insert into SoFlow.Log (RunId, AssetId, Name, Version, Args, StartDateTime, Status)
            select
                '{{ corehub.run_id() }}', '{{ corehub.run_id() }}', 'SoFlow', release,
                {{ corehub.text(tojson(args)) }}, {{ corehub.utc_now() }}, 'Running'
            from state.warehouse
            where not exists (select 1 from SoFlow.Log where AssetId = '{{ corehub.run_id() }}')
        {% endcall %}
    {% endif %}
{% endmacro %}

{# Completes each process from dbt's results, and adds those that were skipped and the tests that failed. #}
{% macro log_run_end() %}
    {% if corehub.is_building() %}
        {% set outcomes = [] %}
        {% for result in results if result.node.resource_type != 'operation' %}
            {% set status = {'error': 'Failed', 'fail': 'Failed', 'skipped': 'Skipped'}.get(result.status.value, 'Completed') %}
            {% if status == 'Failed' or result.node.resource_type in ('model', 'seed', 'snapshot') %}
                {% set rows = result.failures if status == 'Failed' else result.adapter_response.get('rows_affected') %}
                {% set outcome %}(
                    {{ corehub.asset_id(result.node) }}, {{ corehub.text(result.node.name) }}, '{{ status }}',
                    {{ corehub.text(result.message) if status == 'Failed' else 'null' }}::varchar,
                    {{ 'null' if rows is none else rows }}::bigint, {{ result.execution_time }}::double
                ){% endset %}
                {% do outcomes.append(outcome) %}
            {% endif %}
        {% endfor %}
        {% call statement('log_run_end', auto_begin=false) %}
            {% if outcomes %}
                create or replace temp table outcome as
                from (values {{ outcomes | join(', ') }}) as outcome (AssetId, Name, Status, Message, RowsAffected, Seconds);

                insert into SoFlow.Log (RunId, AssetId, Name, Version, Args, StartDateTime, Status)
                select run.RunId, outcome.AssetId, outcome.Name, run.Version, run.Args, {{ corehub.utc_now() }}, 'Running'
                from outcome, SoFlow.Log as run
                where run.AssetId = '{{ corehub.run_id() }}' and outcome.AssetId not in (select AssetId from SoFlow.Log);

                update SoFlow.Log set
                    Status = outcome.Status,
                    -- An error that corehub raised says all that its reader needs, without dbt's stack trace.
                    Message = regexp_replace(outcome.Message, '(?s)^.*\n\s*corehub\.errors\.\w+: ', ''),
                    RowsAffected = outcome.RowsAffected,
                    EndDateTime = coalesce(EndDateTime, StartDateTime + to_seconds(outcome.Seconds))
                from outcome
                where Log.AssetId = outcome.AssetId;
            {% endif %}

            {# `corehub run` closes its own run, after publishing. #}
            update SoFlow.Log set
                EndDateTime = {{ corehub.utc_now() }},
                Status = (
                    select if(bool_or(Status = 'Failed'), 'Failed', 'Completed')
                    from SoFlow.Log where RunId = '{{ invocation_id }}'
                )
            where AssetId = '{{ invocation_id }}'
        {% endcall %}
    {% endif %}
{% endmacro %}
