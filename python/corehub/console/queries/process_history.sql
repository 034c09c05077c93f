select
    RunId as run_id,
    StartDateTime as started,
    epoch(EndDateTime - StartDateTime) as seconds,
    if(Status = 'Running', 'Aborted', Status) as status,
    RowsAffected as rows
from SoFlow.Log
where Name = $name
order by Id desc
limit $limit offset $offset
