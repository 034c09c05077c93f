select
    observations.ObservationId,
    observations.DisciplineId,
    observations.RoleId,
    metrics.MetricId,
    measures.metric_text as MetricVarChar,
    measures.metric_float as MetricFloat,
    measures.metric_bit as MetricBit,
    observations.ObservedDate::timestamp as MeasuredDateTime,
    observations.SourceId
from {{ ref('p_measure') }} as measures
inner join {{ ref('core_observation') }} as observations
    on measures.feed_id = observations.SourceId and measures.record_key = observations.SourceRecordId
inner join {{ ref('core_metric') }} as metrics
    on
        measures.feed_id = metrics.SourceId
        and {{ corehub.metric_key('measures.metric_name', 'measures.metric_type') }} = metrics.NaturalKey
