select
    skill_id,
    origin,
    origin_key,
    name,
    description,
    status,
    release_name,
    revision,
    snapshot_id
from {{ ref('skill_history') }}
where valid_to is null and is_last_revision
