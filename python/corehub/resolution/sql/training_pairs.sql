-- A sample of the candidates, each with the number of pairs of records that it stands for.
create or replace temp table training_pairs as
with sampling as (select ceil(count(*) / getvariable('pairs'))::integer as step from candidate_pairs)

select
    left_id,
    right_id,
    -- One record that is repeated without end must not decide the model.
    step * if(
        left_id = right_id,
        least(l.records, 20) * (least(l.records, 20) - 1) / 2,
        least(l.records, 20) * least(r.records, 20)
    ) as pairs
from candidate_pairs
cross join sampling
inner join state.person_profile as l on left_id = l.profile_id
inner join state.person_profile as r on right_id = r.profile_id
where hash(left_id::bigint << 32 | right_id) % step = 0;
