-- The feed itself may be new since the last run.
create or replace temp table as_if_delivery as
select
    * replace (coalesce(feed_id, 0) as feed_id),
    (select coalesce(max(delivery_no), 0) + 1 from ledger.delivery) as delivery_no,
    {kind} as kind,
    timezone('UTC', now()) as inserted_at
from incoming_file;

create or replace temp view as_if_history as
from ledger.history
union all by name
from as_if_delivery;

create or replace temp view as_if_feed as
from ledger.feed anti join as_if_delivery using (feed_id)
union all by name
select feed_id, feed, kind, true as is_configured from as_if_delivery;

create or replace temp table as_if_rows as
select
    -source_line as rowid,
    (select feed_id from as_if_delivery) as _feed_id,
    (select delivery_no from as_if_delivery) as _delivery_no,
    source_line as _line,
    record_key as _key,
    false as _is_current,
    * exclude (source_line, record_key)
from incoming;

create or replace temp view as_if_table as
select rowid, * from {table}
union all by name
from as_if_rows;
