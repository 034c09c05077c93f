-- A stamp ends in the time of the last change of owner or permissions, which is no new save.
select feed.feed, file.file_name, regexp_replace(file.stamp, ' \S+$', '') as stamp
from ledger.file
inner join ledger.feed using (feed_id)
-- A run that was killed may have seen a file without reading it.
semi join ledger.delivery using (feed_id, sha256)
