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

listed as (
    select
        files.file_name,
        case when latest.status <> 'loaded' then latest.place end as first_place,
        latest.waits_on,
        latest.sha256 is distinct from files.sha256
        or latest.status = 'retracted'
        or (latest.status = 'rejected' and latest.settings_hash <> $settings_hash) as is_due
    from files
    left join latest on files.file_name = latest.file_name
)

select file_name, first_place, if(is_due, null, waits_on)
from listed
where is_due or waits_on is not null
