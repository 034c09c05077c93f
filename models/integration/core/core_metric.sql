with spellings as (
    select distinct
        feed_id,
        metric_name,
        metric_type
    from {{ ref('p_measure') }}
)

select
    min(metric_name) as MetricName,
    metric_type as MetricType,
    {{ corehub.metric_key('metric_name', 'metric_type') }} as NaturalKey,
    feed_id::bigint as SourceId
from spellings
group by feed_id, metric_type, NaturalKey
