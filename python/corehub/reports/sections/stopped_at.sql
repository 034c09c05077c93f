-- Where the last run stopped
with stops as (
    select * from SoFlow.Log
    where
        -- The console asks the same of earlier runs.
        RunId = coalesce(getvariable('run_id'), (select arg_max(RunId, Id) from SoFlow.Log where AssetId = RunId))
        and Status in ('Failed', 'Running', 'Aborted')
        and not (Status = 'Failed' and starts_with(Name, 'pull '))  -- the run goes on without it
    -- The run's own row only counts when it has a cause of its own, or no process has.
    qualify AssetId <> RunId or Message is not null or count(*) over () = 1
)

select
    Name as process,
    if(Status = 'Failed', Message, 'The run was killed or interrupted.') as why,
    case
        when Status <> 'Failed' then 'Run again; nothing is lost.'
        when regexp_matches(Message, '(?i)no space left|disk quota|file too large') then 'Free some disk space, and run again.'
        when contains(Message, 'Out of Memory') then 'Raise `memory_limit` in corehub.yml, and run again.'
        when contains(Message, 'configured to fail') then 'A data test failed: correct the data or the model, and run again.'
        else 'Remove the cause, and run again. Whatever depends on this process was left as it was.'
    end as what_to_do
from stops
order by Id
