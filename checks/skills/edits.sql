-- Only an active skill can be edited. Rows that the file's last version had are not applied again, nor checked.
with resent as (
    select _key from raw.skill_edits
    where _delivery_no = (
        select max(delivery_no) from ledger.history semi join incoming_file using (feed_id, file_name)
    )
)

select null as line, 'it has neither a `name` nor a `description` column, so it edits nothing. Add one.' as message
from incoming_file
where not list_has_any(columns_found, ['name', 'description'])
union all
select
    source_line as line,
    format(
        '{} has no active skill "{}". Correct the row; or wait, as the file is tried again after the next release.',
        left(origin, 200), left(origin_key, 200)
    ) as message
from incoming
anti join active using (origin, origin_key)
anti join resent on record_key = _key
