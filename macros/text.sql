{# Any text as a SQL literal, or null. #}
{% macro text(value) -%}
    {{ 'null' if value is none else "'" ~ (value | string | replace("'", "''") | replace("\x00", "")) ~ "'" }}
{%- endmacro %}
