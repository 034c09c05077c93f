{# The date in the hub's time zone. Nothing but the clock moves it. #}
{% macro today() -%}
    (select timezone(timezone, now())::date from state.warehouse)
{%- endmacro %}

{# Stored timestamps are UTC, without a zone. #}
{% macro utc_now() -%}
    make_timestamp(epoch_us(now()))
{%- endmacro %}

{# A stored timestamp on the hub's own clock, and back. #}
{% macro to_local(moment) -%}
    timezone((select timezone from state.warehouse), timezone('UTC', {{ moment }}))
{%- endmacro %}

{% macro to_utc(moment) -%}
    timezone('UTC', timezone((select timezone from state.warehouse), ({{ moment }})::timestamp))
{%- endmacro %}
