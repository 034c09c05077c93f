select
    applications.instance,
    applications.application_id,
    applications.person_id,
    applications.term,
    applications.school,
    applications.program,
    applications.round,
    applications.status,
    applications.decision,
    applications.submitted_date,
    {{ corehub.slate_shown_extra('shown.person_id is null') }} as extra,
    applications.race_release_date,
    applications.delivery_id,
    applications.source_line
from {{ ref('u_slate_application') }} as applications
left join {{ ref('slate_mask') }} as shown
    on applications.instance = shown.instance and applications.person_id = shown.person_id and shown.mask_reason is null
