-- Pairs whose birthdays are years apart and have no part in common.
create or replace temp table candidate_pairs as
select left_id, right_id
from candidate_pairs
inner join state.person_profile as l on left_id = l.profile_id
inner join state.person_profile as r on right_id = r.profile_id
where (
    l.is_estimated or r.is_estimated or abs(l.birth_year - r.birth_year) <= 1
    or l.born % 100 in (r.born % 100, r.born // 100 % 100) or l.born // 100 % 100 = r.born // 100 % 100
) is not false;
