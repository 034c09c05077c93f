-- A release is applied whole or not at all.
with this as (
    select *, options ->> 'origin' as origin, 'action' not in columns_found as is_full
    from incoming_file
),

imported as (
    select releases.* from releases semi join this using (origin)
),

latest as (
    select * from imported order by delivery_no desc limit 1
),

-- Rejected releases that belong between the latest and this one, unless a full release has come since.
gaps as (
    select delivery.file_name, delivery.name_order, feed.feed
    from ledger.delivery
    inner join ledger.feed using (feed_id)
    inner join this on (delivery.options ->> 'origin') = this.origin and delivery.name_order < this.name_order
    where
        delivery.kind = 'skills' and delivery.status = 'rejected'
        and delivery.name_order > coalesce((select name_order from latest), [])
        and delivery.delivery_no > (select coalesce(max(delivery_no), 0) from imported where is_full)
),

given as materialized (
    select
        source_line as line, origin_key, action, replaced_by, name is null as lacks_name,
        replaced_by is null and action is distinct from 'deleted' as is_present
    from incoming
),

-- A full release seldom names any key that must be known already, and then no earlier release is read.
cited as (
    select origin_key from given where action in ('changed', 'deleted')
    union
    select replaced_by from given
    where replaced_by not in (select origin_key from given where is_present) and replaced_by is not null
),

strangers as (
    select origin_key from cited
    anti join (select origin_key from known semi join this using (origin)) using (origin_key)
),

removal as (
    select count(*) as total, count(*) filter (not coalesce(is_present, not is_full)) as removed
    from active
    inner join this using (origin)
    left join given using (origin_key)
),

of_file as (
    select
        null as line,
        coalesce(namesake.sha256 = this.sha256, false) as is_harmless,
        case
            when is_harmless then 'This release is imported already, so it changed nothing.'
            when namesake.stem is not null
                then format(
                    'release {} of {} was imported with other content, and a release never changes. Put the '
                    || 'original back, and deliver the changes under a later name.', this.stem, this.origin
                )
            when this.name_order <= latest.name_order
                then format(
                    'its name sorts before {}, the latest release of {}. Give it a later name, or take it out of '
                    || 'the inbox.', latest.stem, this.origin
                )
            when not this.is_full and gap.file_name is not null
                then format(
                    'this delta waits for {0}, which was rejected. Correct that file, or deliver a full release. If '
                    || 'it is no release, take it out of the inbox and run `corehub retract {1} {0}`.',
                    gap.file_name, gap.feed
                )
            else mass_removal(removed, total, this.max_removed_share)
        end as message
    from this
    cross join removal
    left join latest on true
    left join imported as namesake on this.stem = namesake.stem
    left join (select * from gaps order by name_order limit 1) as gap on true
),

of_rows as (
    select
        line,
        false as is_harmless,
        case
            when is_present and lacks_name then 'the skill has no name. Give it one.'
            when replaced_by is not null and action <> 'deleted'
                then 'a skill that is replaced is deleted. Set its action to deleted, or empty replaced_by.'
            when replaced_by = origin_key then 'a skill cannot be replaced by itself. Correct replaced_by.'
            when action in ('changed', 'deleted') and origin_key in (from strangers)
                then format(
                    '"{}" is {}, but {} has no such skill. Correct the key, or deliver the release that creates it.',
                    left(origin_key, 200), action, this.origin
                )
            when replaced_by in (from strangers)
                then format(
                    'replaced_by names "{}", which is no skill of {}. Correct it, or add that skill.',
                    left(replaced_by, 200), this.origin
                )
        end as message
    from given, this
)

select * from of_file where message is not null
union all
select * from of_rows where message is not null
