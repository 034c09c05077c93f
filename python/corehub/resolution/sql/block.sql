-- A value that many profiles share says little about any two of them, so its block is left to narrower keys.
insert into blocked_pairs
with keyed as materialized ({blocks}),

members as materialized (
    select * from keyed
    where block in (select block from keyed group by block having count(*) between 2 and {largest})
)

select l.profile_id, r.profile_id
from members as l
inner join members as r on l.block = r.block and l.profile_id < r.profile_id
where r.profile_id >= {first_new}
