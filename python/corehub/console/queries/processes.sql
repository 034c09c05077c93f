with processes as (
    select
        *,
        min(StartDateTime) over () as run_start,
        max(coalesce(EndDateTime, StartDateTime)) over () as run_end
    from SoFlow.Log
    where RunId = $run_id
)

select
    Name as name,
    AssetId as asset_id,
    if(Status = 'Running' and $run_status <> 'Running', 'Aborted', Status) as status,
    RowsAffected as rows,
    epoch(EndDateTime - StartDateTime) as seconds,
    epoch(StartDateTime - run_start) as offset_seconds,
    greatest(epoch(run_end - run_start), 0.001) as run_seconds
from processes
where AssetId <> RunId
order by StartDateTime, Id
