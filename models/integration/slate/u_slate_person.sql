select
    people.* exclude (people.birth_date_text, people.delivery_place),
    resolved.PersonUuid as person_uuid
from {{ ref('p_slate_person') }} as people
left join {{ ref('core_person') }} as core on people.feed_id = core.SourceId and people.person_id = core.SourceRecordId
left join {{ ref('core_person_resolved') }} as resolved on core.PersonId = resolved.PersonId
