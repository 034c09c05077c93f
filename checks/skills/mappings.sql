with this as (
    select *, options ->> 'origin' as origin, (options ->> 'target') in ('person', 'badge') as is_pinned
    from incoming_file
),

-- The file's last version or, under `replace`, the feed's last extract.
previous as (
    select max(history.delivery_no) as delivery_no
    from ledger.history
    inner join this using (feed_id, mode)
    where kind = 'skill_mappings' and (mode = 'replace' or history.file_name = this.file_name)
),

earlier as (
    select * from raw.skill_mappings where _delivery_no = (select delivery_no from previous)
),

removal as (
    select count(*) as total, count(*) filter ((origin_key, target_id) not in (
        select (origin_key, target_id) from incoming
    )) as removed
    from earlier
    where (select mode = 'replace' and not is_pinned from this)
),

-- Releases that have landed but are not built yet arrived together with this file.
arriving as (
    select stem from releases
    semi join this using (origin)
    where delivery_no > (
        select coalesce(max(release_id), 0) from state.skill_snapshot semi join this using (origin)
    )
),

ambiguous as (
    select source_line, record_key, relation from incoming
    where
        release is null and action is distinct from 'deleted'
        and (select is_pinned and (options ->> 'release') is null from this)
        and (select count(*) > 1 from arriving)
)

select null as line, mass_removal(removed, total, max_removed_share) as message
from removal, this
union all
select
    source_line,
    format(
        'the row names no release, and several arrived with it ({}), so the wording that was earned is unclear. '
        || 'Fill the `release` column, or set the feed''s `release`.',
        (select string_agg(stem, ', ' order by stem) from arriving)
    )
from ambiguous
anti join earlier on record_key = _key and ambiguous.relation is not distinct from earlier.relation
