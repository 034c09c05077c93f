-- Of rows with one key the last wins. The others are logged if they differ from it.
create or replace temp view accepted as
select * from typed
where source_line not in (select line from incoming_rejected);

create or replace temp table repeated as
select record_key, max(source_line) as last_line
from accepted
group by record_key
having count(*) > 1;

create or replace temp table superseded as
select
    source_line as line,
    last_line,
    hash({values}) <> arg_max(hash({values}), source_line) over (partition by record_key) as differs
from accepted
inner join repeated using (record_key)
qualify source_line < last_line;

insert into incoming_problem
select line, null, null, 'Line ' || last_line || ' has the same key and other values, and wins.', 'superseded'
from superseded
where differs;

create or replace temp view incoming as
select * from accepted
where source_line not in (select line from superseded);
