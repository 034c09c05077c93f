create or replace temp table profile_decisions as
select l.profile_id as left_id, r.profile_id as right_id, is_same, turn
from decisions
inner join state.person_record as l on left_person_id = l.person_id
inner join state.person_record as r on right_person_id = r.person_id;

select left_id, right_id from state.profile_pair where left_id <> right_id
union all
select left_id, right_id from profile_decisions;
