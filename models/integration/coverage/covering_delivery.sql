with days as (
    select * from {{ ref('landed_days') }}
),

unreadable as (
    select distinct delivery_no from days
    where has_unreadable_date
),

deliveries as (
    select
        delivery.*,
        delivery.status = 'loaded' and delivery.rows_rejected = 0 and unreadable.delivery_no is null as is_clean,
        regexp_extract(
            delivery.delivered_as, '(?:^|\D)((?:19|20)\d\d)[-_./]?(\d\d)(?:[-_./]?(\d\d))?(?:\D|$)', ['y', 'm', 'd']
        ) as named
    from {{ source('ledger', 'delivery') }} as delivery
    inner join {{ source('ledger', 'feed') }} as feed on delivery.feed_id = feed.feed_id and delivery.kind = feed.kind
    left join unreadable on delivery.delivery_no = unreadable.delivery_no
    where feed.is_configured and delivery.status <> 'retracted'
),

placed as (
    select
        *,
        try_strptime(named['y'] || named['m'] || if(named['d'] = '', '01', named['d']), '%Y%m%d') as first_day,
        first_day + if(named['d'] = '', interval 1 month, interval 1 day) as day_after,
        -- A fault holds coverage back until its file loads cleanly, or a clean extract replaces everything.
        not is_clean
        and delivery_no > coalesce(max(delivery_no) filter (is_clean) over (partition by feed_id, file_name), 0)
        and place > coalesce(max(place) filter (is_clean and replaces = 'feed') over (partition by feed_id), 0)
            as is_holding_back
    from deliveries
),

last_days as (
    select
        days.delivery_no,
        max(days.event_date) as last_day
    from days
    inner join deliveries on days.delivery_no = deliveries.delivery_no
    -- A date after the file's own time is a mistake or a plan.
    where days.event_date <= {{ corehub.to_local('deliveries.file_time') }}
    group by days.delivery_no
)

select
    placed.feed_id,
    placed.delivery_no,
    placed.file_name,
    placed.status = 'loaded' as is_loaded,
    placed.is_holding_back,
    placed.file_time,
    placed.confirmed_time,
    {{ corehub.to_utc('placed.first_day') }} as period_start,
    {{ corehub.to_utc('placed.day_after') }} as period_end,
    {{ corehub.to_utc('last_days.last_day') }} as last_day_start
from placed
left join last_days on placed.delivery_no = last_days.delivery_no
