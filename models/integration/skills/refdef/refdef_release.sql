with feeds as (
    select
        feed_id,
        is_configured,
        options ->> 'origin' as origin,
        (options -> 'release_dates')::map (varchar, date) as release_dates
    from {{ source('ledger', 'feed') }}
    where kind = 'skills'
),

configured as (
    select origin from feeds
    where is_configured
),

releases as (
    select
        releases.*,
        coalesce({{ corehub.to_utc('feeds.release_dates[releases.release_name]') }}, releases.imported_at) as valid_from
    from {{ ref('p_skill_release') }} as releases
    left join feeds on releases.feed_id = feeds.feed_id
    -- Releases build on each other, so an origin is shown whole for as long as it has a feed.
    qualify
        bool_or(feeds.is_configured) over (partition by releases.origin)
        or releases.origin in (select configured.origin from configured)
)

select
    release_id as id,
    release_name as releaseName,
    origin,
    valid_from as validFrom,
    lead(valid_from) over (partition by origin order by release_id) as validTo,
    imported_at as importedAt,
    delivery_id as DeliveryId
from releases
