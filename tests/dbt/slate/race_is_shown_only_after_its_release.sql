{{ config(group='slate') }}

-- The rule again, from the other side: whoever shows a protected value must have every right to.
-- It returns ids only, never a value.
with people as (
    select
        people.instance,
        people.person_id,
        people.person_uuid,
        lower(people.email) as email,
        not people.race_masked
        or coalesce(people.race, people.hispanic::varchar, people.ipeds_classification) is not null
        or list_has_any(json_keys(people.extra), feeds.protected_columns) as is_shown
    from {{ ref('slate_person') }} as people
    left join {{ ref('p_slate_feed') }} as feeds on people.instance = feeds.instance and feeds.kind = 'slate_person'
),

released as (
    select
        instance,
        person_id
    from {{ ref('p_slate_application') }}
    group by instance, person_id
    having bool_and(coalesce(race_release_date <= {{ corehub.today() }}, false))

    except

    select
        instance,
        word as person_id
    from {{ ref('p_slate_rejected_word') }}
    where kind = 'slate_application'
),

unreleased as (
    select people.* from people
    anti join released on people.instance = released.instance and people.person_id = released.person_id
),

rare_emails as (
    select email from people
    group by email
    having count(*) between 2 and 5
),

forbidden as (
    select person_uuid from unreleased
    union all
    select pairs.left_person_uuid as person_uuid from {{ ref('person_possible_match') }} as pairs
    inner join unreleased on pairs.right_person_uuid = unreleased.person_uuid
    union all
    select pairs.right_person_uuid as person_uuid from {{ ref('person_possible_match') }} as pairs
    inner join unreleased on pairs.left_person_uuid = unreleased.person_uuid
    union all
    select people.person_uuid from unreleased
    inner join rare_emails on unreleased.email = rare_emails.email
    inner join people on rare_emails.email = people.email
)

select
    people.instance,
    people.person_id
from people
where
    people.is_shown
    and (
        people.person_uuid is null
        or people.person_uuid in (select forbidden.person_uuid from forbidden)
        or (select bool_or(feeds.is_stale) from {{ ref('p_slate_freshness') }} as feeds)
    )
