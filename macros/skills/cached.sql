{#
    A table that is built again only when its SQL, or the answer to the query in `meta.watches`, has changed.
    That query must be quick, and must change whenever the model's input does.
#}
{% materialization cached, adapter='duckdb' %}
    {% set relation = this.incorporate(type='table') %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% call statement('main', fetch_result=true) %}
        select
            md5(concat('{{ local_md5(sql) }}', (select release from state.warehouse), ({{ config.meta_require('watches') }}))),
            (select signature from state.registered where model = '{{ model.name }}')
    {% endcall %}
    {% set signature, built_with = load_result('main').data[0] %}
    {% if signature != built_with or should_full_refresh() or load_cached_relation(relation) is none %}
        {% call statement('main') %}
            create or replace table {{ relation }} as
            {{ sql }};
            insert or replace into state.registered values ('{{ model.name }}', '{{ signature }}')
        {% endcall %}
        {% do store_raw_result('main', message='OK', code='OK', rows_affected=none) %}
    {% else %}
        {% do store_raw_result('main', message='OK 0', code='OK', rows_affected=0) %}
    {% endif %}

    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {{ adapter.commit() }}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
