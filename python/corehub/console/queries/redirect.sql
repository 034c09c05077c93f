select PersonUuid as person_uuid from Core.PersonUuidRedirect
where OldPersonUuid = $person_uuid
