-- The mappings that would hold from now on, and those that were earned, against those that do.
with standing as (
    select
        *,
        if(target in ('person', 'badge'), starts_at, 0) as earned_at
    from (
        select *, false as is_after from mappings_before
        union all
        select *, true from mappings_after
    )
    where sck_id is not null and (target in ('person', 'badge') or ends_at = 9223372036854775807)
),

compared as (
    select
        sck_id,
        target_id,
        any_value(relation) filter (is_after) as new_relation,
        any_value(relation) filter (not is_after) as previous_relation,
        case
            when bool_and(is_after) then 'created'
            when not bool_or(is_after) then 'deleted'
            when new_relation is distinct from previous_relation then 'changed'
        end as effect
    from standing
    group by target, sck_id, target_id, earned_at
),

skills as (
    select sck_id, origin_key, name
    from state.skill_snapshot
    where release_id in (select max(release_id) from state.skill_snapshot group by origin)
    qualify revision = max(revision) over (partition by sck_id)
)

select effect, origin_key, name, target_id, new_relation as relation, previous_relation, null as why
from compared
inner join skills using (sck_id)
where effect is not null
union all
select 'waiting', not_applied_key, null, target_id, relation, null, not_applied_because
from mappings_after
where not_applied_because is not null and delivery_no = (select delivery_no from as_if_delivery)
