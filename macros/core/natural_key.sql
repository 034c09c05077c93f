{# One text that stands for several values, so that rows join on one column; null when all are null. #}
{% macro natural_key(columns) -%}
    if({{ columns | join(' is null and ') }} is null, null, concat({{ columns | join(", '␟', ") }}))
{%- endmacro %}

{% macro place_key() -%}
    {{ corehub.natural_key(['address_primary', 'address_secondary', 'city', 'state', 'postal_code', 'country']) }}
{%- endmacro %}

{# A row that names a region but no program still belongs somewhere: to the region. #}
{% macro program_key() -%}
    {{ corehub.natural_key(['program', 'region']) }}
{%- endmacro %}

{# Letters and digits only, in lower case and without accents: how vocabularies are looked up. #}
{% macro plain(expression) -%}
    regexp_replace(lower(strip_accents({{ expression }})), '[^\pL\pN]+', '', 'g')
{%- endmacro %}

{# It has no separator, so it can never be a program's key. #}
{% macro organizer_key(name) -%}
    'Organizer: ' || replace(replace({{ name }}, '%', '%25'), '␟', '%1F')
{%- endmacro %}

{# `Shoes fit`, `ShoesFit` and `shoes_fit` head one metric. #}
{% macro metric_key(name, type) -%}
    {{ type }} || ':' || lower(replace(replace(replace({{ name }}, ' ', ''), '_', ''), '-', ''))
{%- endmacro %}
