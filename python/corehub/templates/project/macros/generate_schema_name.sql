{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ corehub.generate_schema_name(custom_schema_name, node) }}
{%- endmacro %}
