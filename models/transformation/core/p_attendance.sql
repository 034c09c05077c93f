with entries as (
    select
        *,
        'GMS' as source_schema,
        'Entries' as source_table,
        'sport' as discipline_type,
        sport as discipline
    from {{ ref('bv_gms_entries') }}
),

screenings as (
    select
        *,
        'HAS' as source_schema,
        'Screenings' as source_table,
        'health' as discipline_type,
        'Screening' as event_type,
        screening_date as event_date
    from {{ ref('bv_has_screenings') }}
),

attendances as (
    select * from entries
    union all by name
    select * from screenings
),

filled as (
    select
        * replace (coalesce(is_scratched, false) as is_scratched),
        -- Entries with no role, and all screenings, are of athletes.
        coalesce(role, 'Athlete') as role_name
    from attendances
)

select
    feed_id,
    delivery_id,
    delivery_place,
    source_line,
    record_key,
    source_schema,
    source_table,
    coalesce(person_id, record_key) as person_key,
    if(person_id is null, 'record_id', 'person_id') as person_key_column,
    first_name,
    middle_name,
    last_name,
    birth_date,
    birth_date_text,
    gender,
    program,
    region,
    {{ corehub.program_key() }} as program_key,
    address_primary,
    address_secondary,
    city,
    state,
    postal_code,
    country,
    event_name,
    event_type,
    event_date,
    event_organization,
    event_city,
    event_state,
    event_country,
    {{ corehub.natural_key([
        'event_name', 'event_type', 'event_date', 'event_organization', 'event_city', 'event_state', 'event_country'
    ]) }} as event_key,
    role_name,
    discipline,
    discipline_type,
    sport_subtype,
    sport_subsubtype,
    {{ corehub.natural_key(['discipline', 'sport_subtype', 'sport_subsubtype']) }} as discipline_key,
    is_scratched
from filled
