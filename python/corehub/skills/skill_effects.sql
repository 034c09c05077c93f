-- The file's snapshots, each beside the one before it.
with previous as (
    select sck_id, release_id, revision, is_active, name, description
    from state.skill_snapshot
    where release_id in (select max(release_id) from state.skill_snapshot group by origin)
    union all
    select sck_id, release_id, revision, is_active, name, description
    from snapshots_due
)

select
    case
        when not due.is_active then 'deleted'
        when due.change_type like 'CREATED%' then 'created'
        else 'changed'
    end as effect,
    due.origin_key,
    due.change_type,
    due.name,
    due.description,
    previous.name as previous_name,
    previous.description as previous_description,
    due.replaced_by
from snapshots_due as due
left join previous
    on due.sck_id = previous.sck_id and (due.release_id, due.revision) > (previous.release_id, previous.revision)
where due.delivery_no = (select delivery_no from as_if_delivery) and due.change_type <> 'UNCHANGED'
qualify
    row_number() over (partition by due.id order by previous.release_id desc, previous.revision desc) = 1
    and (due.is_active or previous.is_active)
