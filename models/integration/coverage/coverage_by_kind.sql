with feeds as (
    select * from {{ ref('coverage_by_feed') }}
),

settling as (
    select
        feeds.feed_id,
        nullif(lower(setting.key), 'default') as kind_key,
        setting.value::integer as settling_days
    from feeds, json_each(feeds.settling_days) as setting
),

-- A kind of data goes by the spelling in which it first arrived.
seen as (
    select
        delivery.feed_id,
        first(coalesce(days.data_kind, 'registry') order by days.delivery_no, days.data_kind) as data_kind
    from {{ ref('landed_days') }} as days
    inner join {{ ref('covering_delivery') }} as delivery on days.delivery_no = delivery.delivery_no
    group by delivery.feed_id, lower(coalesce(days.data_kind, 'registry'))
),

kinds as (
    select
        feeds.*,
        coalesce(seen.data_kind, 'registry') as data_kind
    from feeds
    left join seen on feeds.feed_id = seen.feed_id
),

timed as (
    select
        kinds.*,
        {{ corehub.to_local('kinds.complete_until') }} - to_days((
            select first(settling.settling_days order by settling.kind_key asc nulls last, settling.settling_days desc)
            from settling
            where
                settling.feed_id = kinds.feed_id
                and (settling.kind_key is null or settling.kind_key = lower(kinds.data_kind))
        )) as locally_settled
    from kinds
)

select
    feed_id,
    feed as source_feed,
    data_kind,
    data_from,
    complete_until,
    case
        when locally_settled is not null
            then greatest(data_from, least(complete_until, {{ corehub.to_utc('locally_settled') }}))
    end as settled_until,
    rule
from timed
