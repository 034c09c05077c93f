with source_rows as (
    select
        'GMS' as SourceSchema,
        Id
    from {{ ref('gms_entries') }}
    union all
    select
        'HAS' as SourceSchema,
        Id
    from {{ ref('has_screenings') }}
)

select observations.ObservationId
from {{ ref('core_observation') }} as observations
left join source_rows
    on observations.SourceSchema = source_rows.SourceSchema and observations.ObservationSourceId = source_rows.Id
where source_rows.Id is null
