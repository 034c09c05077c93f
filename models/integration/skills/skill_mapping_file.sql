with releases as (
    select * from {{ ref('p_skill_release') }}
),

files as (
    select
        feed_id,
        delivery_no,
        options ->> 'origin' as origin,
        options ->> 'target' as target,
        options ->> 'release' as release_name,
        min(delivery_no) filter (replaces = 'feed') over later as replaced_in,
        replaced_in is null and delivery_no = max(delivery_no) over (partition by feed_id, file_name) as is_latest
    from {{ source('ledger', 'history') }}
    where kind = 'skill_mappings'
    window later as (partition by feed_id order by delivery_no rows between 1 following and unbounded following)
)

select
    files.*,
    files.target in ('person', 'badge') as is_pinned,
    -- The release named, if it exists yet; else the current one, which is 0 before the first.
    if(files.release_name is null, coalesce(latest.release_id, 0), named.release_id) as release_id
from files
left join releases as named on files.origin = named.origin and files.release_name = named.release_name
asof left join releases as latest on files.origin = latest.origin and files.delivery_no > latest.release_id
