update state.program_member set program_key = null, score = null;
delete from state.program_member where organization_id in (select organization_id from named_programs);

insert into state.program_member by name
select named_programs.*, cluster_uuid as organization_uuid, issued_at
from named_programs
inner join cluster_uuids on program_key = cluster_id;

delete from state.program_input;
insert into state.program_input values (getvariable('signature'));
