{# A row's turn within its feed, as one number: by delivery, then by line. #}
{% macro arrival() -%}
    (delivery_place * 4294967296 + source_line)
{%- endmacro %}
