-- Last runs
select
    RunId as run_id,
    date_trunc('second', StartDateTime) as started,
    RunTime as run_time,
    -- Whoever can read this holds the warehouse, so no run is under way.
    if(Status = 'Running', 'Aborted', Status) as status,
    Args ->> 'command' as command
from SoFlow.Log
where AssetId = RunId
order by Id desc
limit 5
