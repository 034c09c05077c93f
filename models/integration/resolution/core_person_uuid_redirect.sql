-- A retired UUID leads to whoever now has most of its records.
with heirs as (
    select
        retired.person_uuid as old_person_uuid,
        members.person_uuid,
        count(members.score) as records,
        min(members.person_id) as first_record
    from {{ source('resolution', 'retired_person') }} as retired
    inner join {{ source('resolution', 'person_member') }} as members on retired.person_id = members.person_id
    group by retired.person_uuid, members.person_uuid
)

select
    heirs.old_person_uuid as OldPersonUuid,
    heirs.person_uuid as PersonUuid
from heirs
semi join {{ ref('core_person_resolved') }} as resolved on heirs.person_uuid = resolved.PersonUuid
qualify row_number() over (partition by heirs.old_person_uuid order by heirs.records desc, heirs.first_record asc) = 1
