{# The date in the hub's time zone. Nothing but the clock moves it. #}
{% macro today() -%}
    (select timezone(timezone, now())::date from state.warehouse)
{%- endmacro %}

{# Stored timestamps are UTC, without a zone. #}
{% macro utc_now() -%}
    make_timestamp(epoch_us(now()))
{%- endmacro %}
