-- Retracting a release or a file of edits leaves the history that the other files give without it.
create or replace temp table withdrawn as
select options ->> 'origin' as origin, null as origin_key, stem as release, delivery_no
from retracting
where kind = 'skills'
union all
select origin, origin_key, null, min(_delivery_no)
from raw.skill_edits
where _delivery_no in (select delivery_no from retracting)
group by origin, origin_key;

-- Later edits are applied again in the next run.
delete from state.skill_snapshot as stored
where exists (
    select 1 from withdrawn
    where stored.origin = withdrawn.origin and stored.delivery_no >= withdrawn.delivery_no
);

with pinned as (
    select pins.*
    from pins
    inner join withdrawn using (origin)
    inner join (
        select origin, origin_key, min(delivery_no) as created_in from known group by origin, origin_key
    ) as skills on pins.origin = skills.origin and pins.origin_key = skills.origin_key
    left join releases as named on pins.origin = named.origin and pins.release = named.stem
    left join (select origin, max(delivery_no) as delivery_no from releases group by origin) as latest
        on pins.origin = latest.origin
    where
        (pins.release is null or named.stem is not null)
        and (
            -- It rests on the latest release: it names it, arrived during it, or waited for a skill that it created.
            greatest(coalesce(named.delivery_no, pins.delivery_no), created_in) >= latest.delivery_no
            -- Or an edit that the retraction moves back into an earlier release would get under it.
            or withdrawn.release is not null and exists (
                select 1 from raw.skill_edits as edits
                semi join ledger.history on edits._delivery_no = history.delivery_no
                where
                    edits.origin = pins.origin and edits.origin_key = pins.origin_key
                    and edits._delivery_no between withdrawn.delivery_no and pins.delivery_no
            )
        )
        and (
            withdrawn.origin_key is null
            or (withdrawn.origin_key = pins.origin_key and pins.delivery_no > withdrawn.delivery_no)
        )
)

select
    coalesce(
        (
            select format(
                'release {} of {} builds on it. Only the latest release, and edits made since, can be retracted.',
                releases.stem, origin
            )
            from releases inner join withdrawn using (origin)
            where releases.delivery_no > withdrawn.delivery_no
            order by releases.delivery_no desc
            limit 1
        ),
        (
            select format(
                'people or badges are pinned to its wording, in {} of the feed {}. Retract that file first, or '
                || 'deliver the correction as a new release or edit.', file_name, feed
            )
            from ledger.history inner join ledger.feed using (feed_id)
            where delivery_no = (select max(delivery_no) from pinned)
        )
    ) as message
