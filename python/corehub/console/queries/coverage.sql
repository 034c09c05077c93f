select source_feed, data_kind, rule, data_from, settled_until, complete_until, revision
from Datahub.FeedCoverage
order by source_feed, data_kind
