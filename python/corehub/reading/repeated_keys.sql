-- Of rows with one key the last wins. The others are logged if they differ from it,
-- and rejected if they do so in a decisive column.
create or replace temp view accepted as
select * from typed
where source_line not in (select line from incoming_problem where outcome = 'rejected');

create or replace temp table repeated as
select record_key, max(source_line) as last_line
from accepted
group by record_key
having count(*) > 1;

create or replace temp table superseded as
select
    source_line as line,
    last_line,
    hash({values}) <> arg_max(hash({values}), source_line) over same_key as differs,
    hash({decisive}) <> arg_max(hash({decisive}), source_line) over same_key as contradicts
from accepted
inner join repeated using (record_key)
window same_key as (partition by record_key)
qualify source_line < last_line;

insert into incoming_problem
select
    line,
    null,
    null,
    'Line ' || last_line || ' has the same key and ' || if(
        contradicts, 'another ' || {decisive_names} || ', and wins. Give each key one row.', 'other values, and wins.'
    ),
    if(contradicts, 'rejected', 'superseded')
from superseded
where differs;

create or replace temp view incoming as
select * from accepted
where source_line not in (select line from superseded);
