-- In a kind that is history, a row is new unless the file's previous version had it (under `replace`, the feed's
-- previous extract), read with the same options. So a file that people append to says nothing twice.
with deliveries as (
    select
        delivery_no,
        if(lag(options) over series = options, lag(delivery_no) over series, null) as previous_no
    from ledger.history
    where feed_id = {feed_id} and kind = {kind}
    window series as (partition by if(mode = 'replace', '', file_name) order by delivery_no)
),

versions as not materialized (
    select rowid as row_id, _delivery_no, _is_current, hash(_key, {values}) as content
    from {table}
    where _feed_id = {feed_id}
),

earlier as (
    select deliveries.delivery_no, content
    from versions
    inner join deliveries on _delivery_no = previous_no
    where deliveries.delivery_no {deliveries}
)

select row_id
from versions
left join deliveries on _delivery_no = deliveries.delivery_no
left join earlier on _delivery_no = earlier.delivery_no and versions.content = earlier.content
where
    _delivery_no {deliveries}
    and _is_current <> (deliveries.delivery_no is not null and earlier.delivery_no is null)
