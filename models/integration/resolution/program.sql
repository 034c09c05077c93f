select distinct
    organization_uuid as OrganizationUuid,
    program_name,
    region
from {{ ref('program_resolution') }}
