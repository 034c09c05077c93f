select * exclude (is_current)
from {{ ref('feed_coverage_revision') }}
where is_current
