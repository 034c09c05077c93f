with feeds as (
    select
        feed_id,
        feed,
        coalesce(coverage ->> 'rule', if(mode = 'replace', 'extract', 'unknown')) as rule,
        {{ corehub.to_utc("coverage ->> 'from'") }} as declared_from,
        coverage -> 'settles_after_days' as settling_days
    from {{ source('ledger', 'feed') }}
    where is_configured
),

deliveries as (
    select
        delivery.*,
        feeds.rule,
        coalesce(
            feeds.declared_from,
            min(if(feeds.rule = 'file_period', delivery.period_start, delivery.file_time))
            filter (delivery.is_loaded) over by_feed
        ) as data_from,
        -- A faulty file holds back its own period if it names one; otherwise everything that came after it.
        feeds.rule = 'file_period' and delivery.period_start is not null as names_period,
        min(delivery.delivery_no) filter (delivery.is_holding_back and not names_period) over by_feed as first_fault,
        min(delivery.period_start) filter (
            delivery.is_holding_back and names_period
            and delivery.period_end > coalesce(feeds.declared_from, '-infinity')
        ) over by_feed as first_faulty_period
    from {{ ref('covering_delivery') }} as delivery
    inner join feeds on delivery.feed_id = feeds.feed_id
    window by_feed as (partition by delivery.feed_id)
),

claims as (
    select
        *,
        if(rule = 'file_period', period_start, data_from) as claim_from,
        case rule
            when 'extract' then confirmed_time
            when 'event_dates' then last_day_start
            -- No file covers beyond its own time.
            when 'file_period' then if(names_period, least(period_end, confirmed_time), null)
        end as claim_until
    from deliveries
    where is_loaded and (first_fault is null or delivery_no < first_fault) and claim_until >= claim_from
),

gaps as (
    select
        *,
        claim_from > greatest(data_from, max(claim_until) over (
            partition by feed_id order by claim_from rows between unbounded preceding and 1 preceding
        )) as follows_gap
    from claims
),

unbroken as (
    select * from gaps
    qualify not bool_or(follows_gap) over (partition by feed_id order by claim_from)
),

starts as (
    select distinct
        feed_id,
        data_from
    from deliveries
),

ends as (
    select
        feed_id,
        greatest(min(data_from), least(max(claim_until), min(first_faulty_period))) as complete_until
    from unbroken
    where claim_until >= data_from
    group by feed_id
)

select
    feeds.feed_id,
    feeds.feed,
    feeds.rule || '@1' as rule,
    coalesce(feeds.declared_from, starts.data_from) as data_from,
    ends.complete_until,
    feeds.settling_days
from feeds
left join starts on feeds.feed_id = starts.feed_id
left join ends on feeds.feed_id = ends.feed_id
