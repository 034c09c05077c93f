with feeds as (
    select * from {{ ref('p_slate_feed') }}
),

newest as (
    select max(attempted_at) as attempted_at from feeds
    where kind <> 'race_release_dates' and not is_retired
)

select
    feeds.feed_id,
    feeds.feed,
    case
        when feeds.is_retired then false
        -- A workbook that is dropped by hand changes a few times a year, so its age says nothing.
        when feeds.kind = 'race_release_dates' and not feeds.is_pulled then false
        when feeds.extracted_at is null then true
        else coalesce(feeds.extracted_at < newest.attempted_at - interval 48 hour, false)
    end as is_stale
from feeds
cross join newest
