select
    dbt_scd_id::uuid as id,
    source_feed,
    data_kind,
    data_from,
    complete_until,
    settled_until,
    rule,
    computed_in,
    row_number() over (partition by source_feed, data_kind order by dbt_valid_from) as revision,
    dbt_valid_from as created_at,
    dbt_valid_to is null as is_current
from {{ ref('coverage_history') }}
