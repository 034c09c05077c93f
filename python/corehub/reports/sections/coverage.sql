-- Coverage (UTC)
select
    stated.source_feed as feed,
    stated.data_kind as kind_of_data,
    stated.rule,
    date_trunc('second', stated.data_from) as data_from,
    date_trunc('second', stated.complete_until) as complete_until,
    date_trunc('second', stated.settled_until) as settled_until,
    (
        select string_agg(distinct file_name, ', ' order by file_name)
        from integration.covering_delivery
        inner join ledger.feed using (feed_id)
        where is_holding_back and feed.feed = stated.source_feed and stated.rule not like 'unknown@%'
    ) as held_back_by
from Datahub.FeedCoverage as stated
order by stated.source_feed, stated.data_kind
