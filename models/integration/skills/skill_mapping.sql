with mappings as (
    select * from {{ ref('skill_mapping_row') }}
),

-- One row for each release in which it was earned, on the first snapshot; a later row can correct its level.
pinned as (
    select
        target,
        sck_id,
        target_id,
        arg_max_null(relation, (delivery_no, source_line)) as relation,
        min(delivery_no) as delivery_no,
        arg_min(delivery_id, (delivery_no, source_line)) as delivery_id,
        arg_min(source_line, (delivery_no, source_line)) as source_line,
        0 as hops,
        min(starts_at) as starts_at,
        min(starts_at) + 1 as ends_at
    from mappings
    where is_pinned and says = 'holds' and not is_resent and starts_at is not null
    group by target, sck_id, target_id, start_release_id
),

unapplied as (
    select
        mappings.target,
        mappings.target_id,
        mappings.relation,
        mappings.delivery_no,
        mappings.delivery_id,
        mappings.source_line,
        case
            when mappings.says = 'unreadable' then 'Its action is not new, changed or deleted.'
            when mappings.says = 'ends' and mappings.is_pinned then 'What was earned cannot be deleted.'
            when mappings.release_id is null then 'It waits for its release.'
            when mappings.sck_id is null and mappings.says = 'holds' then 'It waits for its skill.'
        end as not_applied_because,
        mappings.origin_key as not_applied_key,
        mappings.release_name as not_applied_release
    from mappings
    inner join {{ ref('skill_mapping_file') }} as files on mappings.delivery_no = files.delivery_no
    where
        not_applied_because is not null and files.is_latest
        and not exists (
            select 1 from mappings as later
            where
                later.says = 'ends' and not later.is_pinned and later.delivery_no > mappings.delivery_no
                and later.origin = mappings.origin and later.origin_key = mappings.origin_key
                and later.target = mappings.target and later.target_id = mappings.target_id
        )
)

select * from {{ ref('skill_mapping_carried') }}
union all by name
select * from pinned
union all by name
select * from unapplied
