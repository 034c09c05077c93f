select left_id, right_id, is_same
from profile_decisions
semi join chosen_profiles on left_id = profile_id
order by turn desc;
