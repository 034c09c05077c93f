create temp view file_clusters as
select record_key as record_id, cluster_id
from incoming
inner join clustered on source_line = person_id
order by source_line;

select count(*), count(distinct cluster_id) from clustered;
