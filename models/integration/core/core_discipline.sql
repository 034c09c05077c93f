select
    min(discipline) as DisciplineName,
    min(discipline_type) as DisciplineType,
    min(sport_subtype) as DisciplineSubType,
    min(sport_subsubtype) as DisciplineSubSubType,
    discipline_key as NaturalKey,
    feed_id::bigint as SourceId
from {{ ref('p_attendance') }}
where discipline_key is not null
group by feed_id, discipline_key
