with counts as (
    select
        delivery.feed_id,
        lower(coalesce(days.data_kind, 'registry')) as kind_key,
        days.event_date as day,
        sum(days.current_records)::bigint as records
    from {{ ref('landed_days') }} as days
    inner join {{ ref('covering_delivery') }} as delivery on days.delivery_no = delivery.delivery_no
    where days.event_date is not null and days.current_records > 0
    group by delivery.feed_id, kind_key, day
),

dated_kinds as (
    select
        feed_id,
        source_feed,
        data_kind,
        lower(data_kind) as kind_key,
        {{ corehub.to_local('data_from') }}::date as first_day
    from {{ ref('coverage_by_kind') }}
    where feed_id in (select counts.feed_id from counts)
),

calendar as (
    select
        feed_id,
        kind_key,
        unnest(generate_series(first_day, {{ corehub.today() }}, interval 1 day))::date as day
    from dated_kinds
    union
    select
        feed_id,
        kind_key,
        day
    from counts
),

days as (
    select
        dated_kinds.source_feed,
        dated_kinds.data_kind,
        calendar.day,
        counts.records,
        {{ corehub.coverage_state('dated_kinds.source_feed', 'dated_kinds.data_kind', 'calendar.day') }}
            as coverage_state
    from calendar
    inner join dated_kinds on calendar.feed_id = dated_kinds.feed_id and calendar.kind_key = dated_kinds.kind_key
    left join counts
        on calendar.feed_id = counts.feed_id and calendar.kind_key = counts.kind_key and calendar.day = counts.day
)

select
    source_feed,
    data_kind,
    day,
    -- No record only means "none" on a day that is complete.
    coalesce(records, if(coverage_state in ('complete', 'settled'), 0, null)) as records,
    coverage_state
from days
order by source_feed, data_kind, day
