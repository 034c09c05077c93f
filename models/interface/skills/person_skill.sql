select
    mappings.targetId as person_id,
    earned.origin,
    earned.release_id,
    earned.release_name,
    earned.revision,
    earned.skill_id,
    earned.origin_key,
    earned.name,
    earned.description,
    mappings.relation,
    skills.name as current_name,
    skills.status as current_status,
    earned.name <> skills.name or coalesce(earned.description, '') <> coalesce(skills.description, '')
        as is_reworded_since,
    earned.snapshot_id
from {{ ref('refdef_sck_to_person') }} as mappings
inner join {{ ref('skill_history') }} as earned on mappings.sckSnapshotId = earned.snapshot_id
inner join {{ ref('refdef_sck') }} as skills on mappings.sckId = skills.id
