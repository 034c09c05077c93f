-- How many keys of the new file are known, and how many of those now name somebody else.
with compared as (
    select
        lower(known.first_name) <> lower(incoming.first_name) as other_first_name,
        lower(known.last_name) <> lower(incoming.last_name) as other_last_name,
        known.birth_date <> incoming.birth_date as other_birth_date
    from incoming
    inner join {table} as known on incoming.record_key = known._key
    where known._feed_id = $feed_id and known._is_current
)

select
    count(*),
    -- Where a birth date is missing, only a wholly different name counts.
    count(*) filter (
        (other_first_name or other_last_name) and coalesce(other_birth_date, other_first_name and other_last_name)
    )
from compared
