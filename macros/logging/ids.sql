{# `corehub run` hands its RunId over in the environment. Reading it while parsing would defeat partial parsing. #}
{% macro run_id() -%}
    {{ return(env_var('COREHUB_RUN_ID', invocation_id) if execute else invocation_id) }}
{%- endmacro %}

{# The AssetId of a node in this run, as SQL. #}
{% macro asset_id(node=none) -%}
    '{{ local_md5(corehub.run_id() ~ (node or model).unique_id) }}'::uuid
{%- endmacro %}

{# `dbt compile` and `dbt docs generate` render hooks too, but build nothing. #}
{% macro is_building() -%}
    {{ return(execute and flags.WHICH in ('build', 'run', 'seed', 'snapshot', 'test', 'retry')) }}
{%- endmacro %}
