select
    feeds.instance,
    people.person_id,
    people.first_name,
    people.middle_name,
    people.last_name,
    people.birth_date,
    -- Words that are no date may be a cell that slipped, and so must not reach Core.
    case
        when people.birth_date is not null or regexp_full_match(people.birth_date_text, '\PL*\d\d\PL*')
            then people.birth_date_text
    end as birth_date_text,
    people.gender,
    people.email,
    people.citizenship,
    people.race,
    people.hispanic,
    people.ipeds_classification,
    {{ corehub.slate_extra('people.extra', 'feeds.open_columns') }} as open_extra,
    {{ corehub.slate_extra('people.extra', 'feeds.protected_columns') }} as protected_extra,
    people.feed_id,
    people.delivery_id,
    people.delivery_place,
    people.source_line
from {{ ref('bv_slate_person') }} as people
inner join {{ ref('p_slate_feed') }} as feeds on people.feed_id = feeds.feed_id
