select * from indexes.record
where person_uuid = $person_uuid
order by person_id
limit $limit offset $offset
