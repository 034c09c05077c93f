{% set person %}
    feed_id, delivery_id, delivery_place, source_line,
    first_name, middle_name, last_name, birth_date, birth_date_text, gender, program, region,
    address_primary, address_secondary, city, state, postal_code, country
{% endset %}

-- A kind of feed joins Core.Person by adding its rows here.
with mentions as (
    select
        {{ person }},
        record_key as person_key,
        'record_id' as person_key_column
    from {{ ref('bv_people') }}

    union all by name

    select
        {{ person }},
        person_key,
        person_key_column
    from {{ ref('p_attendance') }}

    union all by name

    select
        * exclude (instance, person_id, email),
        person_id as person_key,
        'record_id' as person_key_column  -- one row per person
    from {{ ref('p_slate_identity') }}
)

select
    *,
    {{ corehub.program_key() }} as program_key,
    {{ corehub.place_key() }} as place_key
from mentions
