{% set voted = ['first_name', 'last_name', 'birth_date', 'gender'] %}

with records as (
    select
        resolved.PersonUuid as person_uuid,
        people.PersonId as person_id,
        -- What matching found to be a placeholder is no value.
        if(clean.first_name is null, null, people.FirstName) as first_name,
        people.MiddleName as middle_name,
        if(clean.last_name is null, null, people.LastName) as last_name,
        if(clean.is_birth_date_estimated is null, null, people.BirthDate) as birth_date,
        clean.is_birth_date_estimated,
        people.Gender as gender,
        programs.OrganizationUuid as program_uuid
    from {{ ref('core_person') }} as people
    inner join {{ ref('core_person_resolved') }} as resolved on people.PersonId = resolved.PersonId
    inner join {{ ref('person_clean') }} as clean on people.PersonId = clean.person_id
    left join {{ ref('core_program_resolved') }} as programs on people.OrganizationId = programs.OrganizationId
),

-- Records that say the same vote together, whatever their case.
ballots as (
    select
        *,
        {% for field in voted %}
            count({{ field }}) over (partition by person_uuid, lower({{ field }}::varchar)) as {{ field }}_votes,
        {% endfor %}
        person_id / 1e12 as newness
    from records
),

golden as (
    select
        person_uuid,
        arg_max(first_name, first_name_votes + newness + if(first_name = upper(first_name), 0, 0.5)) as first_name,
        arg_max(middle_name, newness) as middle_name,
        arg_max(last_name, last_name_votes + newness + if(last_name = upper(last_name), 0, 0.5)) as last_name,
        arg_max(birth_date, if(is_birth_date_estimated, 0, birth_date_votes) + newness) as birth_date,
        bool_and(is_birth_date_estimated) filter (birth_date is not null) as is_birth_date_estimated,
        arg_max(gender, gender_votes + newness) as gender,
        arg_max(program_uuid, newness) as program_uuid,
        count(*) as record_count
    from ballots
    group by person_uuid
)

select
    golden.*,
    programs.program_name as program,
    programs.region
from golden
left join {{ ref('program') }} as programs on golden.program_uuid = programs.OrganizationUuid
