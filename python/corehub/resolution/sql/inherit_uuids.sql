-- Reads members(member_id, cluster_id, previous_uuid, issued_at), and gives each cluster a UUID.
create or replace temp table cluster_uuids as
with parts as (
    select cluster_id, previous_uuid, min(issued_at) as issued_at, count(*) as size, min(member_id) as first_member
    from members
    where previous_uuid is not null
    group by cluster_id, previous_uuid
),

-- In a split, the largest part keeps the UUID.
heirs as (
    select * from parts
    qualify row_number() over (partition by previous_uuid order by size desc, first_member) = 1
),

-- In a merge, the largest and then the oldest does.
kept as (
    select * from heirs
    qualify row_number() over (partition by cluster_id order by size desc, issued_at, first_member) = 1
)

select
    cluster_id,
    coalesce(kept.previous_uuid, uuid()) as cluster_uuid,
    coalesce(kept.issued_at, now() at time zone 'UTC') as issued_at
from (select distinct cluster_id from members)
left join kept using (cluster_id);
