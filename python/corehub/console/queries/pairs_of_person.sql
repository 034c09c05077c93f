select
    position,
    probability,
    if(
        left_person_uuid = $person_uuid,
        concat_ws(' ', right_first_name, right_last_name),
        concat_ws(' ', left_first_name, left_last_name)
    ) as other_name
from indexes.pair
where left_person_uuid = $person_uuid or right_person_uuid = $person_uuid
order by position
limit 10
