create or replace temp table members as
with carried_on as (
    select person_uuid from state.person_member
    where score is not null and person_uuid in (select person_uuid from state.person_member where score is null)
)

select
    clustered.person_id as member_id,
    clustered.cluster_id,
    clustered.score,
    -- A record that returns gets its UUID back only if nobody has carried it on.
    if(
        stored.score is not null
        or stored.person_uuid not in (select person_uuid from carried_on),
        stored.person_uuid, null
    ) as previous_uuid,
    stored.issued_at
from clustered
left join state.person_member as stored using (person_id);
