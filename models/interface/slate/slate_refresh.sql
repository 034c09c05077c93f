with records as (
    select feed_id from {{ ref('bv_slate_person') }}
    union all
    select feed_id from {{ ref('bv_slate_application') }}
    union all
    select feed_id from {{ ref('bv_box_slate_race_release_dates') }}
),

counts as (
    select
        feed_id,
        count(*) as row_count
    from records
    group by feed_id
)

select
    feeds.feed,
    feeds.kind,
    feeds.instance,
    feeds.attempted_at as last_attempt,
    feeds.extracted_at as last_success,
    coalesce(counts.row_count, 0) as "rows",  -- noqa: RF06
    feeds.problem,
    freshness.is_stale,
    feeds.is_retired
from {{ ref('p_slate_feed') }} as feeds
inner join {{ ref('p_slate_freshness') }} as freshness on feeds.feed_id = freshness.feed_id
left join counts on feeds.feed_id = counts.feed_id
order by feeds.feed
