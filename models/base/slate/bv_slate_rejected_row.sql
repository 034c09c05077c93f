-- depends_on: {{ ref('landing') }}
select
    feed.feed_id,
    feed.kind,
    feed.options ->> 'instance' as instance,
    rejected.record_key,
    rejected.cells
from raw._rejected as rejected
inner join {{ source('ledger', 'loaded') }} as delivery on rejected.delivery_no = delivery.delivery_no
inner join {{ source('ledger', 'feed') }} as feed on delivery.feed_id = feed.feed_id and delivery.kind = feed.kind
where
    feed.is_configured and delivery.is_in_force
    and feed.kind in ('slate_person', 'slate_application', 'race_release_dates')
