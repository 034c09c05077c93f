with people as (
    select
        people.*,
        mask.race_release_date,
        mask.mask_reason,
        mask.person_id is null or mask.mask_reason is not null as race_masked
    from {{ ref('u_slate_person') }} as people
    left join {{ ref('slate_mask') }} as mask on people.instance = mask.instance and people.person_id = mask.person_id
)

select
    instance,
    person_id,
    first_name,
    middle_name,
    last_name,
    birth_date,
    gender,
    email,
    citizenship,
    if(race_masked, null, race) as race,
    if(race_masked, null, hispanic) as hispanic,
    if(race_masked, null, ipeds_classification) as ipeds_classification,
    {{ corehub.slate_shown_extra('race_masked') }} as extra,
    person_uuid,
    race_release_date,
    race_masked,
    mask_reason,
    delivery_id,
    source_line
from people
