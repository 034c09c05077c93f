-- Rejected files
select
    feed,
    file_name as file,
    message as why
from ledger.present
where status = 'rejected'
order by feed, place
