select
    organization_id as OrganizationId,
    organization_uuid as OrganizationUuid,
    score as Score
from {{ ref('program_resolution') }}
