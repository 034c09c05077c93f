merge into ledger.destination
using (
    select $name as name, $format as format, coalesce(max(destination_id), 0) + 1 as next_id from ledger.destination
) as given on destination.name = given.name
when matched then update set format = given.format
when not matched then insert (destination_id, name, format, is_configured)
values (given.next_id, given.name, given.format, true)
