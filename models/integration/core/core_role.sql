with roles as (
    select distinct
        feed_id,
        role_name
    from {{ ref('p_attendance') }}
)

select
    coalesce(known.role_name, roles.role_name) as RoleName,
    coalesce(known.role_type, 'Other') as RoleType,
    roles.role_name as NaturalKey,
    roles.feed_id::bigint as SourceId
from roles
left join {{ ref('role_spelling') }} as known on {{ corehub.plain('roles.role_name') }} = known.spelling
