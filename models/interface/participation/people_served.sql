with counts as (
    select
        case
            when grouping(program_uuid) = 0 then 'program'
            when grouping(region) = 0 then 'region'
            else 'overall'
        end as level,
        year,
        region,
        program_uuid,
        program,
        grouping(role) = 1 as is_all_roles,
        role,
        count(distinct person_uuid) as people
    from {{ ref('participation') }}
    group by year, rollup(region, (program_uuid, program)), rollup(role)
)

select
    level,
    year,
    region,
    program_uuid,
    program,
    if(is_all_roles, 'All roles', role) as role,
    people
from counts
order by year, level, region, program, role
