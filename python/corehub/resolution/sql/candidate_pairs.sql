create or replace temp table candidate_pairs as
select distinct left_id, right_id from blocked_pairs
union all
select profile_id, profile_id
from state.person_profile
semi join touched using (profile_id)
anti join (select left_id as profile_id from state.profile_pair where left_id = right_id) using (profile_id)
where records > 1;

drop table blocked_pairs;
