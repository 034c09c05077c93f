select
    mappings.targetId as job_role_id,
    skills.origin,
    skills.release_id,
    skills.release_name,
    skills.valid_to is null as is_current_release,
    skills.skill_id,
    skills.origin_key,
    skills.name,
    skills.description,
    mappings.relation,
    skills.snapshot_id
from {{ ref('refdef_sck_to_job_role') }} as mappings
inner join {{ ref('skill_history') }} as skills on mappings.sckSnapshotId = skills.snapshot_id
where skills.is_last_revision and skills.status = 'active'
