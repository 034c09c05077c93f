create temp view people as
select
    PersonId as person_id,
    FirstName as first_name,
    LastName as last_name,
    BirthDate as birth_date,
    BirthDateText as birth_date_text,
    IsBirthDateEstimated as is_birth_date_estimated,
    Gender as gender,
    known.program_key as program,
    hash(AssetId, known.program_key) as version  -- a row of Core has a new AssetId whenever it changes
from records
left join (
    select organization_id, program_key from programs
    where lower(program_name) not in (select lower(value) from placeholders where field = 'program')
) as known on records.OrganizationId = known.organization_id;

create temp table decisions as
select left_person_id, right_person_id, decision = 'same' as is_same, turn
from rulings
where left_person_id <> right_person_id;
