select line, column_name, value, problem, outcome
from indexes.problem
where delivery_no = $delivery_no and position > $offset and position <= $offset + $limit
order by position
