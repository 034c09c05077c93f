-- Overdue feeds
select
    feed.feed,
    feed.expect_every::varchar as expected_every,
    date_trunc('second', max(delivery.confirmed_time)) as last_heard
from ledger.feed
left join ledger.delivery on feed.feed_id = delivery.feed_id and delivery.status = 'loaded'
where feed.is_configured
group by feed.feed, feed.expect_every, feed.created_at
having coalesce(max(delivery.confirmed_time), feed.created_at) + feed.expect_every < make_timestamp(epoch_us(now()))
order by feed.feed
