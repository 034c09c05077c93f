select source_feed, data_kind, rule, data_from, settled_until, complete_until, revision
from Datahub.FeedCoverage
-- First the feeds that have a period to show.
order by complete_until > data_from desc nulls last, source_feed, data_kind
