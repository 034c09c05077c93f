with recursive mappings as (
    select * from {{ ref('skill_mapping_row') }}
    where not is_pinned
),

files as (
    select * from {{ ref('skill_mapping_file') }}
),

deletions as (
    select
        target,
        sck_id,
        target_id,
        delivery_no,
        {{ corehub.skill_turn('release_id', 0) }} as ends_at
    from mappings
    where says = 'ends' and not is_resent and release_id is not null
),

-- What the feed's next extract left out.
absences as (
    select
        mappings.feed_id,
        mappings.sck_id,
        mappings.target_id,
        extracts.delivery_no,
        {{ corehub.skill_turn('extracts.release_id', 0) }} as ends_at
    from mappings
    inner join files on mappings.delivery_no = files.delivery_no
    inner join files as extracts on files.replaced_in = extracts.delivery_no
    where not exists (
        select 1 from mappings as kept
        where
            kept.delivery_no = extracts.delivery_no
            and kept.sck_id = mappings.sck_id and kept.target_id = mappings.target_id
    )
),

-- A skill hands its mappings on from when it is replaced until it comes back, if ever.
replacements as (
    select
        replaced.sck_id,
        {{ corehub.derived_id(['replaced.origin', 'replaced.replaced_by']) }} as successor_id,
        (
            select coalesce(min({{ corehub.skill_turn('back.release_id', 0) }}), {{ corehub.never() }})
            from {{ ref('skill_snapshot') }} as back
            where
                back.change_type in ('UNCHANGED_REACTIVATED', 'UPDATED_REACTIVATED')
                and back.sck_id = replaced.sck_id and back.release_id > replaced.release_id
        ) as back_at,
        min(replaced.release_id) as release_id
    from {{ ref('skill_snapshot') }} as replaced
    where replaced.replaced_by is not null
    group by all
),

own as (
    select
        mappings.target,
        mappings.sck_id,
        mappings.target_id,
        mappings.relation,
        mappings.delivery_no,
        mappings.delivery_id,
        mappings.source_line,
        0 as hops,
        mappings.starts_at,
        (
            select coalesce(min(absences.ends_at), {{ corehub.never() }}) from absences
            where
                absences.feed_id = mappings.feed_id
                and absences.sck_id = mappings.sck_id and absences.target_id = mappings.target_id
                and absences.delivery_no > mappings.delivery_no
        ) as absent_at,
        (
            select coalesce(min(deletions.ends_at), {{ corehub.never() }}) from deletions
            where
                deletions.target = mappings.target
                and deletions.sck_id = mappings.sck_id and deletions.target_id = mappings.target_id
                -- One file can end a mapping in one release and state it again in a later one.
                and (deletions.delivery_no, deletions.ends_at) > (mappings.delivery_no, mappings.starts_at)
        ) as deleted_at
    from mappings
    where mappings.says = 'holds' and not mappings.is_resent and mappings.starts_at is not null
),

-- A successor's copy is its own: deleting the old skill's mapping leaves it. Leaving the extract ends both.
passed_on as (
    select * from own
    where sck_id in (select replacements.sck_id from replacements)
    union distinct
    select
        passed_on.target,
        replacements.successor_id as sck_id,
        passed_on.target_id,
        passed_on.relation,
        passed_on.delivery_no,
        passed_on.delivery_id,
        passed_on.source_line,
        least(passed_on.hops + 1, 10) as hops,  -- capped, since two skills may replace each other
        greatest(passed_on.starts_at, {{ corehub.skill_turn('replacements.release_id', 1) }}) as starts_at,
        passed_on.absent_at,
        (
            select coalesce(min(deletions.ends_at), {{ corehub.never() }}) from deletions
            where
                deletions.target = passed_on.target
                and deletions.sck_id = replacements.successor_id and deletions.target_id = passed_on.target_id
                and deletions.delivery_no >= greatest(passed_on.delivery_no, replacements.release_id)
        ) as deleted_at
    from passed_on
    inner join replacements on passed_on.sck_id = replacements.sck_id
    where
        passed_on.starts_at < least(passed_on.absent_at, passed_on.deleted_at, replacements.back_at)
        and passed_on.deleted_at >= {{ corehub.skill_turn('replacements.release_id', 0) }}
),

spans as (
    select
        * exclude (absent_at, deleted_at),
        least(absent_at, deleted_at) as ends_at
    from (
        select * from own
        union all
        select * from passed_on
        where hops > 0
    ) as stated
    where starts_at < least(absent_at, deleted_at)
),

-- Where several rows speak of one mapping, their spans are cut at every start and end.
contested as (
    select
        target,
        sck_id,
        target_id
    from spans
    group by target, sck_id, target_id
    having count(*) > 1
),

cuts as (
    select distinct
        spans.target,
        spans.sck_id,
        spans.target_id,
        unnest([spans.starts_at, spans.ends_at]) as cut_at
    from spans
    semi join contested
        on spans.target = contested.target and spans.sck_id = contested.sck_id and spans.target_id = contested.target_id
),

pieces as (
    select
        *,
        lead(cut_at) over (partition by target, sck_id, target_id order by cut_at) as next_cut_at
    from cuts
)

select spans.* from spans
anti join contested
    on spans.target = contested.target and spans.sck_id = contested.sck_id and spans.target_id = contested.target_id
union all by name
select
    spans.* exclude (starts_at, ends_at),
    pieces.cut_at as starts_at,
    pieces.next_cut_at as ends_at
from spans
inner join pieces
    on spans.target = pieces.target and spans.sck_id = pieces.sck_id and spans.target_id = pieces.target_id
where pieces.cut_at >= spans.starts_at and pieces.cut_at < spans.ends_at
-- The skill's own row wins over an inherited one, and then the later.
qualify row_number() over (
    partition by spans.target, spans.sck_id, spans.target_id, pieces.cut_at
    order by spans.hops asc, spans.delivery_no desc, spans.starts_at desc, spans.source_line desc
) = 1
