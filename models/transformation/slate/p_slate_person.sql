select
    feeds.instance,
    people.person_id,
    people.first_name,
    people.middle_name,
    people.last_name,
    people.birth_date,
    -- Text with no digit is no date. It may be a cell that slipped, and so must not reach Core.
    if(regexp_matches(people.birth_date_text, '\d'), people.birth_date_text, null) as birth_date_text,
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
