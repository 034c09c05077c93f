select
    PersonId,
    FeedName as Feed,
    Person.SourceRecordId as Record,
    FirstName,
    LastName,
    coalesce(BirthDate::varchar, BirthDateText) as BirthDate,
    Gender,
    OrganizationName as Program,
    PersonUuid,
    Score,
    profile_id
from Core.Person
inner join Core.PersonResolved using (PersonId)
inner join Core.Source using (SourceId)
left join Core.Organization using (OrganizationId)
inner join state.person_record on PersonId = person_id
where PersonId = ?
