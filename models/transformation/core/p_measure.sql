with cells as (
    select
        feed_id,
        record_key,
        unnest(extra) as cell
    from {{ ref('bv_has_screenings') }}
),

readings as (
    select
        feed_id,
        record_key,
        'result' as metric_name,
        'sport' as metric_type,
        result_text as delivered,
        result as number
    from {{ ref('bv_gms_entries') }}
    where result_text is not null

    union all

    select
        feed_id,
        record_key,
        'rank' as metric_name,
        'sport' as metric_type,
        rank_text as delivered,
        rank as number
    from {{ ref('bv_gms_entries') }}
    where rank_text is not null

    union all

    select
        feed_id,
        record_key,
        struct_extract(cell, 'header') as metric_name,
        'health' as metric_type,
        struct_extract(cell, 'delivered') as delivered,
        struct_extract(cell, 'number') as number
    from cells
)

-- A reading is a number, else a yes or no, else text: exactly one.
select
    feed_id,
    record_key,
    metric_name,
    metric_type,
    number as metric_float,
    case
        when number is not null then null
        when lower(delivered) in ('yes', 'y', 'true') then true
        when lower(delivered) in ('no', 'n', 'false') then false
    end as metric_bit,
    case when number is null and metric_bit is null then delivered end as metric_text
from readings

union all

select
    feed_id,
    record_key,
    'participated' as metric_name,
    'participation' as metric_type,
    null as metric_float,
    not is_scratched as metric_bit,
    null as metric_text
from {{ ref('p_attendance') }}
