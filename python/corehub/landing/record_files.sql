delete from ledger.file where feed_id = {feed_id};

insert into ledger.file
select {feed_id}, file_name, stamp, sha256 from listing;

-- A file saved or pulled again with the same content is no new delivery, but it is a fresh extract.
update ledger.delivery
set confirmed_time = listing.saved_at
from listing
where
    delivery.file_name = listing.file_name
    and delivery.sha256 = listing.sha256
    and delivery.confirmed_time < listing.saved_at
    and delivery.delivery_no in (
        select max(delivery_no) from ledger.delivery where feed_id = {feed_id} group by file_name
    );
