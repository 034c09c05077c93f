with events as (
    select
        feed_id,
        event_key,
        min(event_name) as event_name,
        min(event_type) as event_type,
        min(event_date) as event_date,
        min(event_organization) as event_organization,
        null::varchar as address_primary,
        null::varchar as address_secondary,
        min(event_city) as city,
        min(event_state) as state,
        null::varchar as postal_code,
        min(event_country) as country,
        arg_min(delivery_id, {{ corehub.arrival() }}) as delivery_id,
        arg_min(source_line, {{ corehub.arrival() }}) as source_line,
        min(delivery_place) as delivery_place
    from {{ ref('p_attendance') }}
    where event_key is not null
    group by feed_id, event_key
)

select
    *,
    {{ corehub.place_key() }} as place_key
from events
