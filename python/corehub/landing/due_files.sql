with deliveries as (
    select * from ledger.delivery
    where feed_id = $feed_id and kind = $kind
),

files as (
    select * from ledger.file
    where feed_id = $feed_id
),

latest as (
    select * from deliveries
    qualify delivery_no = max(delivery_no) over (partition by file_name)
),

-- Content that was loaded under a name that is gone. Renaming keeps a file's time; a new export has a later one.
departed as (
    select sha256, max(greatest(inserted_at, confirmed_time)) as last_seen
    from deliveries
    anti join files using (file_name)
    where status = 'loaded'
    group by sha256
),

listed as (
    select
        files.file_name,
        case when latest.status <> 'loaded' then latest.place end as first_place,
        case when latest.file_name is null then departed.last_seen end as renamed_if_before,
        latest.waits_on,
        latest.sha256 is distinct from files.sha256
        or latest.status = 'retracted'
        or (latest.status = 'rejected' and latest.settings_hash <> $settings_hash) as is_due
    from files
    left join latest on files.file_name = latest.file_name
    left join departed on files.sha256 = departed.sha256
)

select file_name, first_place, renamed_if_before, if(is_due, null, waits_on)
from listed
where is_due or waits_on is not null
