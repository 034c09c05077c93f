select distinct
    metric_name as MetricName,
    metric_type as MetricType,
    feed_id::bigint as SourceId
from {{ ref('p_measure') }}
