{#
    The whole of a base model whose kind is history: the rows of every delivery that took effect.
    Later deliveries may build on those of a feed that has left the configuration, so these are marked, not left out.
#}
{% macro history(kind) -%}
    -- depends_on: {{ ref('corehub', 'landing') }}
    select
        feed.feed_id,
        feed.feed,
        not (feed.is_configured and feed.kind = history.kind) as is_hidden,
        history.delivery_id,
        stored._delivery_no as delivery_no,
        history.delivered_as as source_file,
        stored._line as source_line,
        stored._key as record_key,
        not stored._is_current as is_resent,
        stored.* exclude (_feed_id, _delivery_no, _line, _key, _is_current)
    from raw.{{ adapter.quote(kind) }} as stored
    inner join ledger.history as history on stored._delivery_no = history.delivery_no
    inner join ledger.feed as feed on history.feed_id = feed.feed_id
{%- endmacro %}
