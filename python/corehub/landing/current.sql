-- A record exists while a delivery in force names it, even in a rejected row. Its values are those of its last
-- version, and its current row is the one in which those values first arrived.
create or replace temp table flipped as
with deliveries as (
    select delivery_no, is_in_force, row_number() over (order by place, delivery_no) as turn
    from ledger.loaded
    where feed_id = {feed_id} and kind = {kind}
),

versions as (
    select
        stored.rowid as row_id,
        _key,
        _is_current,
        turn,
        is_in_force,
        hash({values}) as content
    from {table} as stored
    left join deliveries on _delivery_no = delivery_no
    where _feed_id = {feed_id} and (turn is not null or _is_current) and {touched}
),

changes as (
    select *, turn is not null and content is distinct from lag(content) over (
        partition by _key order by turn nulls last
    ) as is_change
    from versions
),

winners as (
    select arg_max(row_id, turn) filter (is_change) as row_id
    from changes
    group by _key
    having bool_or(is_in_force) or _key in (
        select record_key from raw._rejected inner join deliveries using (delivery_no) where is_in_force
    )
)

select versions.row_id
from versions
left join winners on versions.row_id = winners.row_id
where _is_current <> (winners.row_id is not null);

update {table} set _is_current = not _is_current
where rowid in (select row_id from flipped);
