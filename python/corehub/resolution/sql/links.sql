select
    left_id,
    right_id,
    coalesce(pairs.first_name, 'nan') as first_name,
    coalesce(pairs.last_name, 'nan') as last_name,
    coalesce(pairs.birth_date, 'nan') as birth_date,
    coalesce(pairs.gender, 'nan') as gender,
    coalesce(pairs.program, 'nan') as program,
    coalesce(pairs.kin_name, 'nan') as kin_name,
    l.records::float * r.records as pairs,
    l.is_estimated or r.is_estimated as is_date_vague,
    coalesce(strlen(l.first_name) = 1 or strlen(r.first_name) = 1, false) as is_name_vague
from state.profile_pair as pairs
semi join chosen_profiles on left_id = chosen_profiles.profile_id
inner join state.person_profile as l on left_id = l.profile_id
inner join state.person_profile as r on right_id = r.profile_id;
