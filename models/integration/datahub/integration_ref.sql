select
    destination_id as integration_id,
    name as integration_name,
    format as destination_system,
    is_configured
from {{ source('outgoing', 'destination') }}
