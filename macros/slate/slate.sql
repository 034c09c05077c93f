{# A Slate row's `extra` cells that have one of these names, as a map. #}
{% macro slate_extra(extra, names) -%}
    map_from_entries([
        (entry.header, entry.delivered) for entry in {{ extra }}
        if entry.header in {{ names }}
    ])
{%- endmacro %}

{# What readers get in `extra`. #}
{% macro slate_shown_extra(is_masked) -%}
    nullif(if({{ is_masked }}, open_extra, map_concat(open_extra, protected_extra)), map {})::json
{%- endmacro %}

{# How schools and terms are compared: without regard to case or spacing. #}
{% macro slate_spelling(expression) -%}
    regexp_replace(lower({{ expression }}), '[\s\pZ]+', '', 'g')
{%- endmacro %}

{# The same, as a regular expression in which `*` stands for anything. #}
{% macro slate_pattern(expression) -%}
    replace(regexp_escape({{ corehub.slate_spelling(expression) }}), '\*', '.*')
{%- endmacro %}
