-- Rows and values that did not load (all are in Datahub.row_problem)
select
    present.feed,
    present.file_name as file,
    problem.outcome,
    count(*) as rows,
    min(problem.line) as first_line,
    arg_min(
        concat(problem.column_name || coalesce(' "' || problem.value || '"', '') || ': ', problem.problem), problem.line
    ) as first_problem
from ledger.present
inner join ledger.problem using (delivery_no)
where present.status = 'loaded'
group by present.feed, present.file_name, problem.outcome
order by max(delivery_no) desc, problem.outcome
