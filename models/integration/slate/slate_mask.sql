with rejected as (
    select * from {{ ref('p_slate_rejected_word') }}
),

-- What each record's own applications say.
records as (
    select
        people.instance,
        people.person_id,
        people.person_uuid,
        lower(people.email) as email,
        if(dates.has_undated_application, null, dates.max_race_release_date) as race_release_date,
        case
            when rejected.word is not null then 'rejected_application'
            when dates.person_id is null then 'no_application'
            when dates.has_undated_application then 'undated_term'
            when dates.max_race_release_date > {{ corehub.today() }} then 'future_release_date'
        end as own_reason
    from {{ ref('u_slate_person') }} as people
    left join {{ ref('agg_slate_person_max_race_release_date') }} as dates
        on people.instance = dates.instance and people.person_id = dates.person_id
    left join rejected
        on
            rejected.kind = 'slate_application'
            and people.instance = rejected.instance and people.person_id = rejected.word
),

held as (
    select person_uuid from records
    where own_reason is not null
),

-- An address that more records share is an office's or a placeholder, and says nothing about who they are.
held_emails as (
    select records.email from records
    where records.email is not null
    group by records.email
    having count(*) <= 5 and (
        bool_or(records.person_uuid in (select held.person_uuid from held) or records.own_reason is not null)
        -- A person row that did not load is a record of which nothing is known.
        or records.email in (
            select lower(rejected.word) from rejected
            where rejected.kind = 'slate_person'
        )
    )
),

possible_matches as (
    select * from {{ ref('person_possible_match') }}
),

may_be_held as (
    select person_uuid from held
    union all
    select possible_matches.left_person_uuid from possible_matches
    inner join held on possible_matches.right_person_uuid = held.person_uuid
    union all
    select possible_matches.right_person_uuid from possible_matches
    inner join held on possible_matches.left_person_uuid = held.person_uuid
    union all
    select records.person_uuid from records
    inner join held_emails on records.email = held_emails.email
)

select
    records.instance,
    records.person_id,
    records.person_uuid,
    records.race_release_date,
    case
        when (select bool_or(feeds.is_stale) from {{ ref('p_slate_freshness') }} as feeds) then 'stale_feed'
        when records.own_reason is not null then records.own_reason
        -- A record that is not resolved yet may be anybody.
        when records.person_uuid is null then 'possible_match'
        when records.person_uuid in (select may_be_held.person_uuid from may_be_held) then 'possible_match'
    end as mask_reason
from records
