-- depends_on: {{ ref('landing') }}
select
    feed_id as diffusion_id,
    feed as diffusion_name,
    system as source_system,
    kind,
    'raw.' || kind as target_table,
    mode,
    is_configured
from {{ source('ledger', 'feed') }}
