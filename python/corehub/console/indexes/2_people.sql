-- What a search compares: words without case, accents or apostrophes. A date stays in one piece.
create macro indexes.words(text) as
regexp_extract_all(regexp_replace(lower(strip_accents(text)), '[''’]', '', 'g'), '\d{4}-\d\d(-\d\d)?|[\pL\pM\pN]+');

create table indexes.record as
select
    resolved.PersonUuid as person_uuid,
    resolved.Score as score,
    people.PersonId as person_id,
    people.FirstName as first_name,
    people.MiddleName as middle_name,
    people.LastName as last_name,
    coalesce(people.BirthDate::varchar, people.BirthDateText) as birth_date,
    people.Gender as gender,
    organizations.OrganizationName as program,
    people.SourceRecordId as record_id,
    people.SourceLine as line,
    delivery.feed,
    delivery.file_name,
    delivery.delivery_id
from Core.Person as people
inner join Core.PersonResolved as resolved on people.PersonId = resolved.PersonId
inner join indexes.delivery on people.DeliveryId = delivery.delivery_id
left join Core.Organization as organizations on people.OrganizationId = organizations.OrganizationId
order by person_uuid;

create table indexes.person as
from interface.person
order by person_uuid;

-- A person is found by any spelling that any of their records has. Under the empty word, everybody is listed once.
create table indexes.person_word as
with spellings as (
    select
        person_uuid,
        string_agg(concat_ws(' ', first_name, middle_name, last_name, birth_date, left(record_id, 40)), ' ') as spelt
    from indexes.record
    group by person_uuid
),

people as (
    select
        person_uuid,
        concat_ws(' ', first_name, middle_name, last_name) as name,
        birth_date,
        program,
        record_count,
        list_distinct(indexes.words(spelt)) as word_list,
        ' ' || array_to_string(list_sort(word_list), ' ') || ' ' as words,
        row_number() over (order by lower(last_name), lower(first_name), person_uuid) as place
    from indexes.person
    inner join spellings using (person_uuid)
)

select * exclude (word_list, place), unnest(list_append(word_list, '')) as word
from people
order by word, place;

insert into indexes.total
select 'people', count(*) from indexes.person
union all
select 'records', count(*) from indexes.record;
