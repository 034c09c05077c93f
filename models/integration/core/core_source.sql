select
    diffusion_id::bigint as SourceId,
    source_system as SourceName,
    diffusion_name as FeedName
from {{ ref('diffusion_ref') }}
where is_configured
