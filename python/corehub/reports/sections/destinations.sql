-- Destinations
with attempts as (
    select
        destination_id,
        attempt_no,
        status,
        message,
        inserted_at,
        count(*) as tables,
        sum(row_count) as rows
    from ledger.publication
    group by all
)

select
    destination.name as destination,
    destination.format,
    arg_max(attempts.status, attempt_no) as last_attempt,
    date_trunc('second', max(inserted_at) filter (status = 'published')) as published,
    arg_max(tables, attempt_no) filter (status = 'published') as tables,
    arg_max(rows, attempt_no) filter (status = 'published') as rows,
    arg_max_null(message, attempt_no) as why
from ledger.destination
left join attempts using (destination_id)
where destination.is_configured
group by destination.name, destination.format
order by destination.name
