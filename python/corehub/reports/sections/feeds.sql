-- Feeds
select
    feed.feed,
    feed.kind,
    count(delivery.delivery_no) as deliveries,
    coalesce(sum(delivery.rows_loaded), 0) as rows_loaded,
    date_trunc('second', max(delivery.confirmed_time)) as refreshed
from ledger.feed
left join ledger.delivery on feed.feed_id = delivery.feed_id and delivery.status = 'loaded'
where feed.is_configured
group by feed.feed, feed.kind
order by feed.feed
