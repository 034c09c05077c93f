-- The file's rows as Core.Person would hold them.
create temp table known_programs as
select programs.name, programs.region, program_key
from programs
inner join named_programs using (organization_id)
where lower(program_name) not in (select lower(value) from placeholders where field = 'program');

create temp view people as
select
    source_line as person_id,
    first_name,
    last_name,
    birth_date,
    birth_date_text,
    coalesce(regexp_matches(birth_date_text, '^(?i)(~|ca?\.|circa|approx)'), false) as is_birth_date_estimated,
    genders.gender,
    program_key as program,
    0 as version
from incoming
left join genders on lower(incoming.gender) = genders.spelling
left join known_programs on program = known_programs.name and incoming.region is not distinct from known_programs.region;

create temp table decisions (left_person_id bigint, right_person_id bigint, is_same boolean, turn bigint);
