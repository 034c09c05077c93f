-- depends_on: {{ ref('person_resolution') }}
select
    records.person_id,
    records.profile_id,
    profiles.first_name,
    profiles.last_name,
    printf('%04d-%02d-%02d', profiles.born // 10000, profiles.born // 100 % 100, profiles.born % 100) as birth_date,
    if(profiles.born is null, null, profiles.is_estimated) as is_birth_date_estimated,
    case profiles.gender when 1 then 'Male' when 2 then 'Female' end as gender
from {{ source('resolution', 'person_record') }} as records
inner join {{ source('resolution', 'person_profile') }} as profiles on records.profile_id = profiles.profile_id
