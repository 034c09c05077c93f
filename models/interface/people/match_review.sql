with doubts as (
    select * from {{ ref('person_doubt') }}
    where probability >= 0.1
),

records as (
    select
        people.PersonId as person_id,
        sources.FeedName as feed,
        -- See person_decision: a record_id that is also somebody's person_id has to say which it is.
        if(people.SourceKeyColumn = 'record_id' and namesakes.PersonId is not null, 'record_id:', '')
        || people.SourceRecordId as record_id,
        people.FirstName as first_name,
        people.LastName as last_name,
        coalesce(people.BirthDate::varchar, people.BirthDateText) as birth_date,
        people.Gender as gender,
        organizations.OrganizationName as program
    from {{ ref('core_person') }} as people
    inner join {{ ref('core_source') }} as sources on people.SourceId = sources.SourceId
    left join {{ ref('core_organization') }} as organizations on people.OrganizationId = organizations.OrganizationId
    left join {{ ref('core_person') }} as namesakes
        on
            people.SourceId = namesakes.SourceId and people.SourceRecordId = namesakes.SourceRecordId
            and namesakes.SourceKeyColumn = 'person_id'
    where people.PersonId in (select unnest([doubts.left_person_id, doubts.right_person_id]) from doubts)
)

select
    {% for side in ['left', 'right'] %}
        {{ side }}s.feed as {{ side }}_feed,
        {{ side }}s.record_id as {{ side }}_record_id,
        doubts.{{ side }}_person_id,
        doubts.{{ side }}_person_uuid,
        {% for field in ['first_name', 'last_name', 'birth_date', 'gender', 'program'] %}
            {{ side }}s.{{ field }} as {{ side }}_{{ field }},
        {% endfor %}
    {% endfor %}
    {% for field in ['first_name', 'last_name', 'birth_date', 'gender', 'program'] %}
        doubts.{{ field }}_evidence,
        doubts.{{ field }}_weight,
    {% endfor %}
    doubts.probability,
    doubts.left_person_uuid = doubts.right_person_uuid as is_joined
from doubts
inner join records as lefts on doubts.left_person_id = lefts.person_id
inner join records as rights on doubts.right_person_id = rights.person_id
