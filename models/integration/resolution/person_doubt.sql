with decided as (
    select
        lefts.PersonUuid as left_person_uuid,
        rights.PersonUuid as right_person_uuid
    from {{ ref('person_decision') }} as decisions
    inner join {{ ref('core_person_resolved') }} as lefts on decisions.left_person_id = lefts.PersonId
    inner join {{ ref('core_person_resolved') }} as rights on decisions.right_person_id = rights.PersonId
    where decisions.decision = 'different' and lefts.PersonUuid <> rights.PersonUuid
),

doubts as (
    select
        doubts.*,
        lefts.PersonUuid as left_person_uuid,
        rights.PersonUuid as right_person_uuid
    from {{ source('resolution', 'person_doubt') }} as doubts
    inner join {{ ref('core_person_resolved') }} as lefts on doubts.left_person_id = lefts.PersonId
    inner join {{ ref('core_person_resolved') }} as rights on doubts.right_person_id = rights.PersonId
)

select doubts.*
from doubts
anti join decided
    on
        least(doubts.left_person_uuid, doubts.right_person_uuid)
        = least(decided.left_person_uuid, decided.right_person_uuid)
        and greatest(doubts.left_person_uuid, doubts.right_person_uuid)
        = greatest(decided.left_person_uuid, decided.right_person_uuid)
