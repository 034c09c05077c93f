-- depends_on: {{ ref('landing') }}
with feeds as (
    select
        *,
        coalesce((options ->> 'retired')::boolean, false) as is_retired,
        coalesce(options -> 'extra_columns', '{}')::map (varchar, varchar) as extra_columns,
        -- Race under one of its own names is protected, whatever the feed says.
        list_filter(
            map_keys(extra_columns),
            lambda header: extra_columns[header] = 'open'
            and {{ corehub.plain('header') }} not in ('race', 'ethnicity', 'hispanic', 'ipeds', 'ipedsclassification')
        ) as open_columns,
        list_filter(map_keys(extra_columns), lambda header: not list_contains(open_columns, header))
            as protected_columns
    from {{ source('ledger', 'feed') }}
    where is_configured and kind in ('slate_person', 'slate_application', 'race_release_dates')
),

extracts as (
    select
        feed_id,
        kind,
        max(confirmed_time) as extracted_at
    from {{ source('ledger', 'loaded') }}
    where is_in_force
    group by feed_id, kind
),

-- Every file that came, and every pull that was tried.
attempts as (
    select
        feed_id,
        confirmed_time as attempted_at,
        if(status = 'rejected', message, null) as problem
    from {{ source('ledger', 'delivery') }}
    where status <> 'retracted'

    union all

    select
        feeds.feed_id,
        pulls.StartDateTime as attempted_at,
        pulls.Message as problem
    from {{ source('SoFlow', 'Log') }} as pulls
    inner join feeds on pulls.Name = 'pull ' || feeds.feed
    where pulls.Status <> 'Completed'
),

last_attempts as (
    select * from attempts
    qualify row_number() over (partition by feed_id order by attempted_at desc, problem asc) = 1
)

select
    feeds.feed_id,
    feeds.feed,
    feeds.kind,
    feeds.options ->> 'instance' as instance,
    coalesce(feeds.options ->> 'school', feeds.options ->> 'instance') as default_school,
    feeds.is_pulled,
    feeds.is_retired,
    feeds.open_columns,
    feeds.protected_columns,
    extracts.extracted_at,
    last_attempts.attempted_at,
    last_attempts.problem
from feeds
left join extracts on feeds.feed_id = extracts.feed_id and feeds.kind = extracts.kind
left join last_attempts on feeds.feed_id = last_attempts.feed_id
