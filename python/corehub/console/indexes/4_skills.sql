create table indexes.skill as
select
    *,
    lower(strip_accents(concat_ws(' ', name, origin_key))) as searched,
    row_number() over (order by status, lower(strip_accents(name)), skill_id) as position
from interface.skill
order by position;

create table indexes.skill_change as
select
    *,
    case
        when change_type like 'CREATED%' then 'created'
        when change_type in ('DELETED', 'REPLACED_BY') then 'deleted'
        else 'changed'
    end as effect
from interface.skill_change
order by release_id, effect, lower(name), revision;

create table indexes.release as
select
    releases.id as release_id,
    releases.origin,
    releases.releaseName as release_name,
    releases.validFrom as valid_from,
    releases.validTo as valid_to,
    releases.DeliveryId as delivery_id,
    count(*) filter (changes.effect = 'created') as created,
    count(*) filter (changes.effect = 'changed') as changed,
    count(*) filter (changes.effect = 'deleted') as deleted
from RefDef.RefDefRelease as releases
left join indexes.skill_change as changes on releases.id = changes.release_id
group by all;

create table indexes.origin as
from interface.skill_origin_summary;

insert into indexes.total
select 'skills', sum(active_skills) from indexes.origin
union all
select 'origins', count(*) from indexes.origin;
