create table indexes.pair as
select *, row_number() over (order by probability desc, left_person_id, right_person_id) as position
from interface.match_review
order by position;

insert into indexes.total
select 'pairs', count(*) from indexes.pair;
