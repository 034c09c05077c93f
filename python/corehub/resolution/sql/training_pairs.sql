-- A sample of the candidates, each with the number of pairs of records that it stands for.
create or replace temp table training_pairs as
with sampling as (select ceil(count(*) / getvariable('pairs'))::ubigint as step from candidate_pairs),

sampled as materialized (
    select * from candidate_pairs, sampling where hash(left_id::bigint << 32 | right_id) % step = 0
)

select
    left_id,
    right_id,
    l.records > 1 and r.records > 1 as are_repeated,
    -- One record that is repeated without end must not decide the model.
    step::double * if(
        left_id = right_id,
        least(l.records, 20) * (least(l.records, 20) - 1) / 2,
        least(l.records, 20) * least(r.records, 20)
    ) as pairs
from sampled
inner join state.person_profile as l on left_id = l.profile_id
inner join state.person_profile as r on right_id = r.profile_id;
