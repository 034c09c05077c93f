-- depends_on: {{ ref('landing') }}
select
    deliveries.delivery_id as diffusion_id_seq,
    problems.line,
    problems.column_name,
    problems.value,
    problems.problem,
    problems.outcome
from {{ source('ledger', 'problem') }} as problems
inner join {{ source('ledger', 'delivery') }} as deliveries on problems.delivery_no = deliveries.delivery_no
