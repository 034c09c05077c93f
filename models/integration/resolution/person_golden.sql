{{ config(
    materialized='incremental',
    unique_key='person_uuid',
    post_hook="
        set variable has_former_people
            = (select sum(record_count) from {{ this }}) > (select count(*) from {{ ref('core_person_resolved') }});
        delete from {{ this }}
        where getvariable('has_former_people')
            and person_uuid not in (select PersonUuid from {{ ref('core_person_resolved') }})"
) }}

{% set rules_version = local_md5(model.raw_code) %}
{% set ballots = {
    'first_name': 'hash(records.person_uuid, lower(records.first_name))',
    'last_name': 'hash(records.person_uuid, lower(records.last_name))',
    'birth_date': 'hash(records.person_uuid, records.birth_date)',
    'gender': 'hash(records.person_uuid, records.gender)'
} %}

with records as (
    select
        members.person_uuid,
        members.revision,
        people.PersonId / 1e12 as newness,
        -- What matching found to be a placeholder is no value.
        if(clean.first_name is null, null, people.FirstName) as first_name,
        people.MiddleName as middle_name,
        if(clean.last_name is null, null, people.LastName) as last_name,
        if(clean.is_birth_date_estimated is null, null, people.BirthDate) as birth_date,
        clean.is_birth_date_estimated,
        people.Gender as gender,
        people.OrganizationId as organization_id
    from {{ source('resolution', 'person_member') }} as members
    inner join {{ ref('core_person') }} as people on members.person_id = people.PersonId
    inner join {{ ref('person_clean') }} as clean on members.person_id = clean.person_id
    {% if is_incremental() %}
        -- When one of a person's records changes, matching revises them all. When this file changes, everybody is due.
        where members.revision > (
            select coalesce(max(built.revision), 0) from {{ this }} as built
            where built.rules_version = '{{ rules_version }}'
        )
    {% endif %}
),

-- Records that say the same vote together, whatever their case.
{% for field, ballot in ballots.items() %}
    {{ field }}s as (
        select
            {{ ballot }} as ballot,
            count(*) as votes
        from records
        group by ballot
        having votes > 1
    ),
{% endfor %}

ranked as (
    select
        records.*,
        {% for field in ballots %}
            coalesce({{ field }}s.votes, 1) + records.newness as {{ field }}_rank,
        {% endfor %}
        if(records.first_name = upper(records.first_name), 0, 0.5) as mixed_case
    from records
    {% for field, ballot in ballots.items() %}
        left join {{ field }}s on {{ ballot }} = {{ field }}s.ballot
    {% endfor %}
)

select
    person_uuid,
    arg_max(first_name, first_name_rank + mixed_case) as first_name,
    arg_max(middle_name, newness) as middle_name,
    arg_max(last_name, last_name_rank + mixed_case) as last_name,
    arg_max(birth_date, if(is_birth_date_estimated, -1 / birth_date_rank, birth_date_rank)) as birth_date,
    bool_and(is_birth_date_estimated) filter (birth_date is not null) as is_birth_date_estimated,
    arg_max(gender, gender_rank) as gender,
    arg_max(organization_id, newness) as organization_id,
    count(*) as record_count,
    max(revision) as revision,
    '{{ rules_version }}' as rules_version
from ranked
group by person_uuid
