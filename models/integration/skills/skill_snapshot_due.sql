-- Each skill's steps (its last stored snapshot, then every later release and edit) are laid out in order of arrival,
-- so several releases in one run give what one per run would, and no older history is read.
{% set steps %}
    partition by origin, origin_key order by delivery_no, source_line rows between unbounded preceding and current row
{% endset %}

with built as (
    select
        origin,
        max(delivery_no) as last_delivery_no,
        max(release_id) as last_release_id
    from {{ source('state', 'skill_snapshot') }}
    group by origin
),

releases as (
    select releases.*
    from {{ ref('p_skill_release') }} as releases
    left join built on releases.origin = built.origin
    where releases.release_id > coalesce(built.last_delivery_no, 0)
),

edits as (
    select
        edits.origin,
        edits.origin_key,
        edits.delivery_no,
        edits.source_line,
        deliveries.inserted_at as created_at,
        edits.name,
        edits.description,
        edits.edited_by,
        true as is_edit
    from {{ ref('bv_skill_edits') }} as edits
    inner join {{ source('ledger', 'history') }} as deliveries on edits.delivery_no = deliveries.delivery_no
    left join built on edits.origin = built.origin
    where edits.delivery_no > coalesce(built.last_delivery_no, 0) and not edits.is_resent
),

touched as (
    select built.last_release_id
    from built
    where
        built.origin in (select releases.origin from releases)
        or built.origin in (select edits.origin from edits)
),

standing as (
    select
        stored.origin,
        stored.origin_key,
        0 as delivery_no,
        stored.release_id,
        stored.revision as stored_revision,
        stored.is_active,
        stored.name,
        coalesce(stored.description, '') as description,  -- in a step, null means "as before"
        stored.origin_hash
    from {{ source('state', 'skill_snapshot') }} as stored
    where stored.release_id in (select touched.last_release_id from touched)
    qualify stored.revision = max(stored.revision) over (partition by stored.sck_id)
),

listed as (
    select
        releases.origin,
        releases.release_id,
        skills.origin_key,
        skills.source_line,
        skills.name,
        skills.description,
        skills.replaced_by,
        skills.replaced_by is null and coalesce(skills.action <> 'deleted', true) as is_present
    from {{ ref('bv_skills') }} as skills
    inner join releases on skills.delivery_no = releases.release_id
),

skills as (
    select
        origin,
        origin_key,
        min(release_id) as known_since
    from (
        select
            origin,
            origin_key,
            release_id
        from standing
        union all
        select
            origin,
            origin_key,
            release_id
        from listed
        where is_present
    ) as mentions
    group by origin, origin_key
),

-- Every skill that the origin has ever had takes a step in each release.
released as (
    select
        skills.origin,
        skills.origin_key,
        releases.release_id as delivery_no,
        releases.release_id,
        releases.imported_at as created_at,
        listed.source_line,
        listed.replaced_by,
        -- A full release deletes what it leaves out; a delta leaves it as it is.
        coalesce(listed.is_present, if(releases.is_full, false, null)) as is_active,
        if(listed.is_present, listed.name, null) as name,
        if(listed.is_present, coalesce(listed.description, ''), null) as description,
        if(listed.is_present, sha256({{ corehub.skill_payload('listed.name', 'listed.description') }}), null)
            as origin_hash,
        (releases.release_id, skills.origin_key) in (
            select (successors.release_id, successors.replaced_by) from listed as successors
            where successors.replaced_by is not null
        ) as is_successor
    from skills
    inner join releases on skills.origin = releases.origin and skills.known_since <= releases.release_id
    left join listed on releases.release_id = listed.release_id and skills.origin_key = listed.origin_key
),

steps as (
    select * from standing
    union all by name
    select * from released
    union all by name
    select * from edits
),

carried as (
    select
        steps.* exclude (release_id, is_active, origin_hash),
        last_value(steps.release_id ignore nulls) over so_far as release_id,
        last_value(steps.is_active ignore nulls) over so_far as is_active,
        last_value(steps.origin_hash ignore nulls) over so_far as origin_hash,
        -- An edit survives for as long as the origin repeats its own wording.
        steps.is_edit or steps.origin_hash <> coalesce(lag(steps.origin_hash ignore nulls) over so_far, '')
            as sets_wording
    from steps
    window so_far as ({{ steps }})
),

worded as (
    select
        * exclude (name, description),
        last_value(if(sets_wording, name, null) ignore nulls) over so_far as name,
        nullif(last_value(if(sets_wording, description, null) ignore nulls) over so_far, '') as description
    from carried
    -- A retraction can leave an edit without an active skill.
    where is_active or is_edit is null
    window so_far as ({{ steps }})
),

hashed as (
    select
        *,
        {{ corehub.skill_payload('name', 'description') }} as payload_json,
        sha256(payload_json) as attr_hash
    from worded
),

compared as (
    select
        *,
        lag(is_active) over so_far as was_active,
        attr_hash = lag(attr_hash) over so_far as is_same
    from hashed
    window so_far as ({{ steps }})
),

revised as (
    select
        *,
        sum(coalesce(stored_revision, 1)) over (
            partition by origin, origin_key, release_id order by delivery_no, source_line
        )::integer as revision
    from compared
    where is_edit is null or not is_same
)

select
    {{ corehub.derived_id(['origin_key', 'release_id', 'revision']) }} as id,
    {{ corehub.derived_id(['origin', 'origin_key']) }} as sck_id,
    origin,
    origin_key,
    release_id,
    revision,
    case
        when was_active is null then if(is_successor, 'CREATED_FROM', 'CREATED')
        when not is_active then if(was_active and replaced_by is not null, 'REPLACED_BY', 'DELETED')
        when was_active then if(is_same, 'UNCHANGED', 'UPDATED')
        else if(is_same, 'UNCHANGED_REACTIVATED', 'UPDATED_REACTIVATED')
    end as change_type,
    is_active,
    name,
    description,
    payload_json,
    attr_hash,
    origin_hash,
    replaced_by,
    edited_by,
    delivery_no,
    source_line,
    created_at
from revised
where stored_revision is null
