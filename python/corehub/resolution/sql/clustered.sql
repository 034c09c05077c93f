-- Identical records that say too little to be one person are each a person of their own.
create or replace temp table clustered as
select
    person_id,
    profile_id,
    if(is_split, -person_id - 1, cluster_id) as cluster_id,
    if(is_split, 1, round(score::double, 4)) as score
from state.person_record
inner join profile_clusters using (profile_id);
