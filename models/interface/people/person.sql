select
    golden.person_uuid,
    golden.first_name,
    golden.middle_name,
    golden.last_name,
    golden.birth_date,
    golden.is_birth_date_estimated,
    golden.gender,
    programs.organization_uuid as program_uuid,
    programs.program_name as program,
    programs.region,
    golden.record_count
from {{ ref('person_golden') }} as golden
left join {{ ref('program_resolution') }} as programs on golden.organization_id = programs.organization_id
