with edited as (
    select
        sck_id,
        release_id,
        max(revision) as last_revision
    from {{ ref('skill_snapshot') }}
    where revision > 1
    group by sck_id, release_id
)

select
    stored.id as snapshot_id,
    stored.sck_id as skill_id,
    stored.origin,
    stored.origin_key,
    stored.release_id,
    releases.releaseName as release_name,
    releases.validFrom as valid_from,
    releases.validTo as valid_to,
    stored.revision,
    stored.revision = coalesce(edited.last_revision, 1) as is_last_revision,
    stored.change_type,
    if(stored.is_active, 'active', 'inactive') as status,
    stored.name,
    stored.description,
    stored.replaced_by,
    stored.edited_by
from {{ ref('skill_snapshot') }} as stored
inner join {{ ref('refdef_release') }} as releases on stored.release_id = releases.id
left join edited on stored.sck_id = edited.sck_id and stored.release_id = edited.release_id
