select * from indexes.person
where person_uuid = $person_uuid
