select
    line,
    concat(
        column_name || coalesce(' "' || value || '"', '') || ': ',
        replace(problem, ', and wins', '')
    ) as message
from incoming_problem
order by line, column_name
