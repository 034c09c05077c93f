create or replace temp table unscored_pairs as
with members as materialized (
    select profile_id::integer as profile_id, cluster_id from profile_clusters
    where cluster_id in (select cluster_id from profile_clusters group by cluster_id having count(*) > 2)
)

select l.profile_id as left_id, r.profile_id as right_id
from members as l
inner join members as r on l.cluster_id = r.cluster_id and l.profile_id < r.profile_id
anti join state.profile_pair as scored on l.profile_id = scored.left_id and r.profile_id = scored.right_id;

select left_id from unscored_pairs;
