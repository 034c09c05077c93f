create temp table program_spellings as select spelling::varchar as spelling, meaning::varchar as meaning from spellings;

create temp table programs as
select
    OrganizationId as organization_id,
    OrganizationName as name,
    Region as region,
    -- Only a directory lists a program that no person's record names.
    counted.people is null as is_listed,
    coalesce(counted.people, 0) as people
from organizations
left join (select OrganizationId, count(*) as people from people group by all) as counted using (OrganizationId)
where OrganizationType = 'Program';
