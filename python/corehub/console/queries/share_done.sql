-- How far the last whole run had come when it began this step.
with last_run as (
    select * from SoFlow.Log
    where AssetId = RunId and Status = 'Completed' and json_array_length(Args, '$.select') = 0
    order by Id desc
    limit 1
)

select epoch(step.StartDateTime - last_run.StartDateTime) / epoch(last_run.EndDateTime - last_run.StartDateTime) as share
from last_run
inner join SoFlow.Log as step on last_run.RunId = step.RunId
where step.Name = $step
