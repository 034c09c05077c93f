-- How many records the feed, or the file's last version, has; and how many of them the new file leaves out.
with known as (
    select _key from {table}
    where
        _feed_id = $feed_id
        and if($file_name::varchar is null, _is_current, _delivery_no = (
            select max(delivery_no) from ledger.loaded
            where feed_id = $feed_id and file_name = $file_name and delivery_no in (select _delivery_no from {table})
        ))
),

named as (
    select record_key from incoming
    union all
    select record_key from incoming_rejected
)

select
    (select count(*) from known),
    (select count(*) from known anti join named on known._key = named.record_key)
