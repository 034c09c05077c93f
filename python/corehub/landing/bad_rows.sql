select
    line,
    concat(
        column_name || coalesce(' "' || value || '"', '') || ': ',
        if(outcome = 'superseded', replace(problem, ', and wins', ''), problem)
    ) as message
from incoming_problem
order by line, column_name
