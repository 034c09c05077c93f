{% set targets = ['job_role', 'training_element', 'trend', 'external_system', 'acquire', 'badge', 'person'] %}

with skills as (
    select * from {{ ref('refdef_sck') }}
),

origins as (
    select
        origin,
        count(*) as releases,
        arg_max(releaseName, id) as current_release
    from {{ ref('refdef_release') }}
    group by origin
),

skill_counts as (
    select
        origin,
        count(*) filter (status = 'active') as active_skills,
        count(*) filter (status = 'inactive') as inactive_skills
    from skills
    group by origin
),

mapping_counts as (
    select
        {% for target in targets %}
            count(*) filter (mappings.target = '{{ target }}') as {{ target }}_mappings,
        {% endfor %}
        skills.origin
    from {{ ref('skill_mapping') }} as mappings
    inner join skills on mappings.sck_id = skills.id
    where
        mappings.target in ('badge', 'person')
        or (mappings.ends_at = {{ corehub.never() }} and skills.status = 'active')
    group by skills.origin
)

select
    origins.origin,
    origins.releases,
    origins.current_release,
    coalesce(skill_counts.active_skills, 0) as active_skills,
    coalesce(skill_counts.inactive_skills, 0) as inactive_skills,
    {% for target in targets %}
        coalesce(mapping_counts.{{ target }}_mappings, 0) as {{ target }}_mappings{% if not loop.last %},{% endif %}
    {% endfor %}
from origins
left join skill_counts on origins.origin = skill_counts.origin
left join mapping_counts on origins.origin = mapping_counts.origin
