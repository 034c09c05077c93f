{# The whole of a base model: a kind's current rows, from configured feeds, each with its file and line. #}
{% macro landed(kind) -%}
    -- depends_on: {{ ref('corehub', 'landing') }}
    with deliveries as (
        select
            feed.feed_id,
            feed.feed,
            delivery.delivery_no,
            delivery.delivery_id,
            delivery.delivered_as,
            row_number() over (partition by feed.feed_id order by delivery.place, delivery.delivery_no) as place
        from ledger.delivery
        inner join ledger.feed using (feed_id, kind)
        where feed.is_configured and kind = {{ corehub.text(kind) }}
    )

    select
        deliveries.feed_id,
        deliveries.feed,
        deliveries.delivery_id,
        deliveries.place as delivery_place,
        deliveries.delivered_as as source_file,
        stored._line as source_line,
        stored._key as record_key,
        stored.* exclude (_feed_id, _delivery_no, _line, _key, _is_current)
    from raw.{{ adapter.quote(kind) }} as stored
    inner join deliveries on stored._delivery_no = deliveries.delivery_no
    where stored._is_current
{%- endmacro %}
