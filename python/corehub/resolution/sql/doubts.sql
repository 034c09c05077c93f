create or replace temp macro evidence(comparison, levels) as
coalesce(getvariable('labels')[comparison][levels], 'Missing');

create or replace temp table doubts as
with placed as (
    select doubtful_pairs.*, least(l.cluster_id, r.cluster_id) as one, greatest(l.cluster_id, r.cluster_id) as other
    from doubtful_pairs
    inner join profile_clusters as l on left_id = l.profile_id
    inner join profile_clusters as r on right_id = r.profile_id
),

-- One pair speaks for two clusters, or for the weakest member of one.
telling as (
    select left_id, right_id, probability
    from placed
    qualify row_number() over (
        partition by one, other order by if(one = other, probability, -probability), weight desc, left_id, right_id
    ) = 1
    union all
    select profile_id, profile_id, score
    from profile_clusters
    semi join (from state.profile_pair where left_id = right_id) on profile_id = left_id
    where
        score >= 0.01 and score < 0.9
        and cluster_id not in (select one from placed where one = other)
),

-- One record speaks for a profile, unless its records are several people. More than 50 are a placeholder.
speakers as (
    select person_id, profile_id, cluster_id, row_number() over (partition by profile_id order by person_id) as turn
    from clustered
    where profile_id in (select unnest([left_id, right_id]) from telling)
    qualify turn <= 2 or (cluster_id < 0 and turn <= 50)
)

select
    l.person_id as left_person_id,
    r.person_id as right_person_id,
    round(probability::double, 4) as probability,
    evidence('first_name', levels & 31) as first_name_evidence,
    evidence('last_name', levels >> 5 & 31) || if(levels >> 10 & 31 = 2, ', with the names swapped', '') as last_name_evidence,
    evidence('birth_date', levels >> 15 & 31) as birth_date_evidence,
    evidence('gender', levels >> 20 & 31) as gender_evidence,
    evidence('program', levels >> 25 & 31) as program_evidence,
    round(coalesce(first_name, 0)::double, 1) as first_name_weight,
    round(coalesce(last_name, 0)::double, 1) as last_name_weight,
    round(coalesce(birth_date, 0)::double, 1) as birth_date_weight,
    round(coalesce(gender, 0)::double, 1) as gender_weight,
    round(coalesce(program, 0)::double, 1) as program_weight
from telling
inner join state.profile_pair using (left_id, right_id)
inner join speakers as l on left_id = l.profile_id
inner join speakers as r on right_id = r.profile_id
where if(
    left_id = right_id, l.turn < r.turn, (l.turn = 1 or l.cluster_id < 0) and (r.turn = 1 or r.cluster_id < 0)
);
