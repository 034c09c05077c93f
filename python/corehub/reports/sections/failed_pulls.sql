-- Failed pulls (the last good data stays)
select
    feed.feed,
    date_trunc('second', pull.StartDateTime) as tried,
    coalesce(pull.Message, 'The run was stopped before this finished.') as why
from ledger.feed
inner join SoFlow.Log as pull on pull.Name = 'pull ' || feed.feed
where feed.is_configured and feed.is_pulled
qualify pull.Id = max(pull.Id) over (partition by feed.feed) and pull.Status <> 'Completed'
order by feed.feed
