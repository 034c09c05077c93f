with latest as (
    select max(release_id) as release_id
    from {{ ref('skill_snapshot') }}
    where origin in (select releases.origin from {{ ref('refdef_release') }} as releases)
    group by origin
)

select
    stored.sck_id as id,
    stored.origin,
    stored.origin_key as originKey,
    stored.name,
    stored.description,
    if(stored.is_active, 'active', 'inactive') as status,
    stored.id as currentSnapshotId,
    deliveries.delivery_id as DeliveryId,
    stored.source_line as SourceLine
from {{ ref('skill_snapshot') }} as stored
inner join latest on stored.release_id = latest.release_id
inner join {{ source('ledger', 'history') }} as deliveries on stored.delivery_no = deliveries.delivery_no
qualify stored.revision = max(stored.revision) over (partition by stored.sck_id)
