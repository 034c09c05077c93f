create or replace temp table incoming_problem (
    line bigint, column_name varchar, value varchar, problem varchar, outcome varchar
);

create or replace temp table incoming_rejected (line bigint, record_key varchar, cells varchar[]);
