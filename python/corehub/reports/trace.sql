with origins as (
    select distinct {delivery}::uuid as delivery_id, {line}::bigint as line, {feed}::integer as feed_id
    from {rows}
),

-- What readers have now.
published as (
    select destination.name || '.' || publication.table_name as name, publication.deliveries
    from ledger.publication
    inner join ledger.destination using (destination_id)
    where destination.is_configured and publication.status = 'published'
    qualify attempt_no = max(attempt_no) over (partition by destination_id)
)

select
    feed.feed,
    feed.system,
    delivery.delivered_as as file,
    origins.line,
    origins.delivery_id as delivery,
    date_trunc('second', delivery.inserted_at) as loaded_at,
    landing.RunId as loaded_in_run,
    coalesce(writer.RunId, landing.RunId) as run,
    coalesce(writer.AssetId, landing.AssetId) as asset,
    coalesce(writer.Name, landing.Name) as process,
    (
        select coalesce(list(published.name order by published.name), [])
        from published where list_contains(published.deliveries, delivery.delivery_no)
    ) as published_to
from origins
left join ledger.delivery on origins.delivery_id = delivery.delivery_id
left join ledger.feed on coalesce(delivery.feed_id, origins.feed_id) = feed.feed_id
left join SoFlow.Log as landing on delivery.asset_id = landing.AssetId
left join SoFlow.Log as writer on writer.AssetId = $asset::uuid
order by delivery.delivery_no, origins.line
limit $most
