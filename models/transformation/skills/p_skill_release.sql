-- depends_on: {{ ref('landing') }}
select
    delivery_no as release_id,
    options ->> 'origin' as origin,
    stem as release_name,
    replaces is not null as is_full,
    inserted_at as imported_at,
    feed_id,
    delivery_id
from {{ source('ledger', 'history') }}
where kind = 'skills'
