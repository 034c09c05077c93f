-- What the other checks share. They read the releases as they landed, since several can land before any is built.
create or replace temp view releases as
select *, options ->> 'origin' as origin, replaces is not null as is_full
from ledger.history
where kind = 'skills';

-- A row for each release that lists a skill.
create or replace temp view known as
select origin, origin_key, delivery_no
from raw.skills
inner join releases on _delivery_no = delivery_no
where replaced_by is null and action is distinct from 'deleted';

-- The last full release, as the deltas since have changed it.
create or replace temp view active as
with since_full as (
    select origin, delivery_no from releases
    qualify delivery_no >= coalesce(max(delivery_no) filter (is_full) over (partition by origin), 0)
)

select origin, origin_key
from raw.skills
inner join since_full on _delivery_no = delivery_no
group by origin, origin_key
having arg_max(replaced_by is null and action is distinct from 'deleted', delivery_no);

-- What people and badges have earned.
create or replace temp view pins as
select options ->> 'origin' as origin, origin_key, coalesce(release, options ->> 'release') as release, delivery_no
from raw.skill_mappings
inner join ledger.history on _delivery_no = delivery_no
where (options ->> 'target') in ('person', 'badge') and _is_current and action is distinct from 'deleted';
