create or replace temp view members as
select
    named.organization_id as member_id,
    named.program_key as cluster_id,
    -- One that returns gets its UUID back only if no other program has carried it on.
    if(
        stored.program_key is not null
        or stored.organization_uuid not in (select organization_uuid from state.program_member where score is not null),
        stored.organization_uuid, null
    ) as previous_uuid,
    stored.issued_at
from named_programs as named
left join state.program_member as stored using (organization_id);
