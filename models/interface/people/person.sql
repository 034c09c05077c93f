with records as (
    select
        resolved.PersonUuid as person_uuid,
        people.PersonId as person_id,
        people.SourceId as source_id,
        -- What matching found to be a placeholder is no value.
        if(clean.first_name is null, null, people.FirstName) as first_name,
        people.MiddleName as middle_name,
        if(clean.last_name is null, null, people.LastName) as last_name,
        if(clean.birth_date is null, null, people.BirthDate) as birth_date,
        clean.is_birth_date_estimated,
        people.Gender as gender,
        programs.OrganizationUuid as program_uuid
    from {{ ref('core_person') }} as people
    inner join {{ ref('core_person_resolved') }} as resolved on people.PersonId = resolved.PersonId
    inner join {{ ref('person_clean') }} as clean on people.PersonId = clean.person_id
    left join {{ ref('core_program_resolved') }} as programs on people.OrganizationId = programs.OrganizationId
),

golden as (
    select
        person_uuid,
        arg_max(first_name, person_id) as first_name,
        arg_max(middle_name, person_id) as middle_name,
        arg_max(last_name, person_id) as last_name,
        arg_max(birth_date, person_id) as birth_date,
        bool_and(is_birth_date_estimated) as is_birth_date_estimated,
        arg_max(gender, person_id) as gender,
        arg_max(program_uuid, person_id) as program_uuid,
        count(*) as record_count
    from records
    group by person_uuid
)

select
    golden.* exclude (record_count),
    programs.program_name as program,
    programs.region,
    golden.record_count
from golden
left join {{ ref('program') }} as programs on golden.program_uuid = programs.OrganizationUuid
