select
    instance,
    person_id,
    max(race_release_date) as max_race_release_date,
    -- max() skips nulls, so a term without a date needs its own flag.
    bool_or(race_release_date is null) as has_undated_application
from {{ ref('p_slate_application') }}
group by instance, person_id
