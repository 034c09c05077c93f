-- The last row of a key wins. An earlier one that differs from it in a decisive column may be the truth.
insert into incoming_problem
with readable as not materialized (
    select * from typed
    where source_line not in (select line from incoming_problem where outcome = 'rejected')
)

select
    source_line,
    null,
    null,
    printf(
        'Line %d has the same key and another %s, and wins. Give each key one row.',
        max(source_line) over same_key, {names}
    ),
    'rejected'
from readable
where record_key in (select record_key from readable group by record_key having count(*) > 1)
window same_key as (partition by record_key)
qualify hash({values}) <> arg_max(hash({values}), source_line) over same_key
