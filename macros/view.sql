{#
    DuckDB replaces a view in one atomic statement, in half the time of dbt's create, rename, rename and drop.
    dbt heeds this only in the top project; as a package, corehub gets dbt's own, with the same result.
#}
{% materialization view, adapter='duckdb' %}
    {% set relation = this.incorporate(type='view') %}
    {% set existing = load_cached_relation(this) %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% if existing and not existing.is_view %}{% do adapter.drop_relation(existing) %}{% endif %}
    {% call statement('main') %}
        {{ create_view_as(relation, sql) | replace('create view', 'create or replace view', 1) }}
    {% endcall %}
    {% do persist_docs(relation, model) %}

    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {{ adapter.commit() }}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
