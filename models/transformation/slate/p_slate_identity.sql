-- Anything selected here can be published, so it must never be a protected column.
select
    instance,
    person_id,
    first_name,
    middle_name,
    last_name,
    birth_date,
    birth_date_text,
    gender,
    email,
    feed_id,
    delivery_id,
    delivery_place,
    source_line
from {{ ref('p_slate_person') }}
