select
    least(left_person_uuid, right_person_uuid) as left_person_uuid,
    greatest(left_person_uuid, right_person_uuid) as right_person_uuid,
    max(probability) as probability
from {{ ref('person_doubt') }}
where left_person_uuid <> right_person_uuid
group by all
