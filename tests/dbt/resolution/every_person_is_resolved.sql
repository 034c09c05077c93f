select people.PersonId
from {{ ref('core_person') }} as people
anti join {{ ref('core_person_resolved') }} as resolved on people.PersonId = resolved.PersonId
