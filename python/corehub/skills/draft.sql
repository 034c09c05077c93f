-- The list is compared with the origin's own last wording, so that a local edit is not taken for a change.
with releases as (
    select delivery_no, replaces is not null as is_full
    from ledger.history
    where kind = 'skills' and (options ->> 'origin') = $origin
    qualify delivery_no >= coalesce(max(delivery_no) filter (is_full) over (), 0)
),

standing as (
    select origin_key, name, description, lower(name) as plain_name
    from raw.skills
    semi join releases on _delivery_no = delivery_no
    qualify
        _delivery_no = max(_delivery_no) over (partition by origin_key)
        and replaced_by is null and action is distinct from 'deleted'
),

listed as (
    select origin_key, name, description, lower(name) as plain_name
    from incoming
    where replaced_by is null
),

compared as (
    select
        origin_key,
        coalesce(listed.name, standing.name) as name,
        listed.description,
        listed.plain_name as new_name,
        standing.plain_name as old_name,
        case
            when standing.name is null then 'new'
            when listed.name is null then 'deleted'
            when (listed.name, listed.description) is distinct from (standing.name, standing.description) then 'changed'
        end as action
    from listed
    full join standing using (origin_key)
),

-- The keys that have taken up each name.
heirs as (
    select new_name as old_name, list(origin_key order by origin_key) as keys
    from compared
    where new_name is distinct from old_name
    group by new_name
)

select
    origin_key,
    compared.name,
    compared.description,
    compared.action,
    coalesce(incoming.replaced_by, if(compared.action = 'deleted' and len(keys) = 1, keys[1], null)) as replaced_by,
    case
        when compared.action = 'deleted' and len(keys) > 1
            then format('{} is deleted, and {} all have its name. Choose one.', origin_key, array_to_string(keys, ', '))
        when compared.action = 'changed' and new_name <> old_name and len(keys) > 0
            then format(
                '{} is renamed, and {} has its old name. If the key was reused, its mappings now mean another skill.',
                origin_key, array_to_string(keys, ', ')
            )
    end as doubt
from compared
left join heirs using (old_name)
left join incoming using (origin_key)
where compared.action is not null
order by compared.action, origin_key
