-- An unchanged snapshot repeats the one before, so the previous change has the previous wording.
select
    snapshot_id,
    skill_id,
    origin,
    origin_key,
    release_id,
    release_name,
    revision,
    change_type,
    name,
    description,
    lag(name) over changes as previous_name,
    lag(description) over changes as previous_description,
    replaced_by,
    edited_by
from {{ ref('skill_history') }}
where change_type <> 'UNCHANGED'
window changes as (partition by skill_id order by release_id, revision)
qualify status = 'active' or lag(status) over changes = 'active'
