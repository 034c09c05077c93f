-- depends_on: {{ ref('person_resolution') }}
select
    person_id as PersonId,
    person_uuid as PersonUuid,
    score as Score
from {{ source('resolution', 'person_member') }}
where score is not null
