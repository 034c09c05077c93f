with releases as (
    select * from {{ ref('p_skill_release') }}
),

files as (
    select * from {{ ref('skill_mapping_file') }}
),

skills as (
    select
        origin,
        origin_key,
        sck_id,
        release_id as first_release_id
    from {{ ref('skill_snapshot') }}
    where change_type in ('CREATED', 'CREATED_FROM')
),

edits as (
    select
        sck_id,
        release_id,
        revision,
        delivery_no,
        lead(delivery_no, 1, {{ corehub.never() }}) over (partition by sck_id, release_id order by revision)
            as next_delivery_no
    from (
        select
            sck_id,
            release_id,
            revision,
            delivery_no::bigint as delivery_no
        from {{ ref('skill_snapshot') }}
        where revision > 1
    )
),

placed as (
    select
        mappings.feed_id,
        mappings.delivery_no,
        mappings.delivery_id,
        mappings.source_line,
        mappings.is_resent,
        files.target,
        files.is_pinned,
        files.origin,
        mappings.origin_key,
        mappings.target_id,
        mappings.relation,
        case
            when mappings.action = 'deleted' then 'ends'
            when mappings.action is null and mappings.action_text is not null then 'unreadable'
            else 'holds'
        end as says,
        coalesce(mappings.release, files.release_name) as release_name,
        if(mappings.release is null, files.release_id, releases.release_id) as release_id,
        skills.sck_id,
        skills.first_release_id
    from {{ ref('bv_skill_mappings') }} as mappings
    inner join files on mappings.delivery_no = files.delivery_no
    left join releases on files.origin = releases.origin and mappings.release = releases.release_name
    left join skills on files.origin = skills.origin and mappings.origin_key = skills.origin_key
    where not mappings.is_hidden
),

started as (
    select
        *,
        -- A mapping that waited for its skill starts with the skill.
        if(release_id is null or sck_id is null, null, greatest(release_id, first_release_id)) as start_release_id
    from placed
)

select
    started.*,
    -- Within its release, it starts at the revision that was the latest when it arrived.
    {{ corehub.skill_turn('started.start_release_id', 'coalesce(edits.revision, 1)') }} as starts_at
from started
left join edits
    on
        started.sck_id = edits.sck_id
        and started.start_release_id = edits.release_id
        and started.delivery_no between edits.delivery_no and edits.next_delivery_no
