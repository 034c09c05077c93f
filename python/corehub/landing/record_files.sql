delete from ledger.file where feed_id = {feed_id};

insert into ledger.file
select {feed_id}, file_name, stamp, sha256 from listing;

-- A renamed file takes its deliveries along. Renaming keeps a file's time, whereas a new export has a later one.
with latest as (
    select * from ledger.delivery
    where feed_id = {feed_id}
    qualify delivery_no = max(delivery_no) over (partition by file_name)
),

departed as (
    select *, row_number() over (partition by sha256 order by file_name) as turn
    from latest anti join listing using (file_name, sha256)
    where status = 'loaded'
),

arrived as (
    select *, row_number() over (partition by sha256 order by file_name) as turn
    from listing anti join latest using (file_name)
)

update ledger.delivery
set file_name = arrived.file_name
from departed
inner join arrived using (sha256, turn)
where
    delivery.feed_id = {feed_id}
    and delivery.file_name = departed.file_name
    and arrived.saved_at <= greatest(departed.inserted_at, departed.confirmed_time);

-- A file saved or pulled again with the same content is no new delivery, but it is a fresh extract.
update ledger.delivery
set confirmed_time = listing.saved_at
from listing
where
    delivery.file_name = listing.file_name
    and delivery.sha256 = listing.sha256
    and listing.is_saved_anew
    and delivery.confirmed_time < listing.saved_at
    and delivery.delivery_no in (
        select max(delivery_no) from ledger.delivery where feed_id = {feed_id} group by file_name
    );
