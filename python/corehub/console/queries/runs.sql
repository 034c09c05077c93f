with runs as (
    select *, Id = max(Id) over () as is_last
    from SoFlow.Log
    where AssetId = RunId
)

select
    RunId as run_id,
    StartDateTime as started,
    epoch(EndDateTime - StartDateTime) as seconds,
    -- Only a copy taken during a run holds one that is still alive.
    if(Status = 'Running' and not (is_last and $is_mid_run), 'Aborted', Status) as status,
    Args ->> 'command' as command,
    Args ->> '$.select[*]' as selection,
    coalesce((Args ->> 'bulk_personresolved')::boolean, false) as is_bulk,
    Version as version
from runs
where RunId = coalesce($run_id::uuid, RunId)
order by Id desc
limit $limit offset $offset
