with disciplines as (
    -- Feeds spell a discipline in their own case.
    select
        DisciplineId,
        DisciplineType,
        first(DisciplineName) over (partition by DisciplineType, lower(DisciplineName) order by DisciplineId)
            as discipline
    from {{ ref('core_discipline') }}
),

roles as (
    select
        RoleId,
        first(RoleName) over (partition by lower(RoleName) order by RoleId) as role
    from {{ ref('core_role') }}
),

organizations as (
    select
        organizations.OrganizationId,
        programs.OrganizationUuid as program_uuid,
        programs.program_name as program,
        coalesce(programs.region, organizations.Region) as region
    from {{ ref('core_organization') }} as organizations
    left join {{ ref('core_program_resolved') }} as resolved on organizations.OrganizationId = resolved.OrganizationId
    left join {{ ref('program') }} as programs on resolved.OrganizationUuid = programs.OrganizationUuid
)

select distinct
    people.PersonUuid as person_uuid,
    year(observations.ObservedDate)::integer as year,
    organizations.program_uuid,
    organizations.program,
    organizations.region,
    roles.role,
    disciplines.discipline,
    disciplines.DisciplineType as discipline_type
from {{ ref('core_observation') }} as observations
inner join {{ ref('core_person_resolved') }} as people on observations.PersonId = people.PersonId
left join organizations on observations.PersonOrganizationId = organizations.OrganizationId
left join roles on observations.RoleId = roles.RoleId
left join disciplines on observations.DisciplineId = disciplines.DisciplineId
where not observations.IsScratched
