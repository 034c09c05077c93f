{% set person %}
    feed_id, person_key, person_key_column,
    first_name, middle_name, last_name, birth_date, birth_date_text, gender, program_key, place_key
{% endset %}

with single_rows as (
    select
        {{ person }},
        delivery_id,
        source_line
    from {{ ref('p_person_mention') }}
    where person_key_column <> 'person_id'
),

-- Rows with one person_id are one person, as the latest row has them, traced to the first row that said so.
shared_rows as (
    select
        {{ person }},
        arg_min(delivery_id, {{ corehub.arrival() }}) as delivery_id,
        arg_min(source_line, {{ corehub.arrival() }}) as source_line,
        max({{ corehub.arrival() }}) as last_arrival
    from {{ ref('p_person_mention') }}
    where person_key_column = 'person_id'
    group by {{ person }}
    qualify last_arrival = max(last_arrival) over (partition by feed_id, person_key)
),

people as (
    select * from single_rows
    union all by name
    select * from shared_rows
)

select
    people.first_name as FirstName,
    people.middle_name as MiddleName,
    people.last_name as LastName,
    people.birth_date as BirthDate,
    people.birth_date_text as BirthDateText,
    coalesce(regexp_matches(people.birth_date_text, '^(?i)(~|ca?\.|circa|approx)'), false) as IsBirthDateEstimated,
    if(genders.spelling is null, people.gender, genders.gender) as Gender,
    locations.LocationId,
    programs.OrganizationId,
    people.person_key as SourceRecordId,
    people.person_key_column as SourceKeyColumn,
    people.delivery_id as DeliveryId,
    people.source_line as SourceLine,
    people.feed_id::bigint as SourceId
from people
left join {{ ref('gender_spelling') }} as genders on lower(people.gender) = genders.spelling
left join {{ ref('core_location') }} as locations
    on people.feed_id = locations.SourceId and people.place_key = locations.NaturalKey
left join {{ ref('core_organization') }} as programs
    on people.feed_id = programs.SourceId and people.program_key = programs.SourceRecordId
