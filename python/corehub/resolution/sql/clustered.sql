create or replace temp table clustered as
select person_id, profile_id, if(own < 0.5, -person_id - 1, cluster_id) as cluster_id, if(own < 0.5, 1, round(least(score, own), 4)) as score
from state.person_record
inner join profile_clusters using (profile_id);

create or replace temp view doubts as
with closest as (
    select pairs.*, probability
    from state.profile_pair as pairs
    inner join profile_clusters as l on left_id = l.profile_id
    inner join profile_clusters as r on right_id = r.profile_id
    inner join cluster_doubts on least(l.cluster_id, r.cluster_id) = left_cluster and greatest(l.cluster_id, r.cluster_id) = right_cluster
    qualify row_number() over (partition by left_cluster, right_cluster order by left_id, right_id) = 1
),
firsts as (select profile_id, min(person_id) as person_id from clustered group by all)
select l.person_id as left_person_id, r.person_id as right_person_id, round(probability::double, 4) as probability,
    coalesce((select label from level_labels where field = 'first_name' and code = levels & 31), 'Missing') as first_name_evidence,
    coalesce((select label from level_labels where field = 'last_name' and code = levels >> 5 & 31), 'Missing') as last_name_evidence,
    coalesce((select label from level_labels where field = 'birth_date' and code = levels >> 15 & 31), 'Missing') as birth_date_evidence,
    coalesce((select label from level_labels where field = 'gender' and code = levels >> 20 & 31), 'Missing') as gender_evidence,
    coalesce((select label from level_labels where field = 'program' and code = levels >> 25 & 31), 'Missing') as program_evidence,
    first_name as first_name_weight, last_name as last_name_weight, birth_date as birth_date_weight, gender as gender_weight, program as program_weight
from closest
inner join firsts as l on left_id = l.profile_id
inner join firsts as r on right_id = r.profile_id;
