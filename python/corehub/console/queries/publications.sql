select
    destination.name as destination,
    publication.table_name,
    min(publication.inserted_at) as first_published,
    max(publication.inserted_at) as last_published,
    arg_max(log.RunId, publication.attempt_no) as run_id
from ledger.publication
inner join ledger.destination using (destination_id)
left join SoFlow.Log as log on publication.asset_id = log.AssetId
where publication.status = 'published' and list_contains(publication.deliveries, $delivery_no)
group by destination.name, publication.table_name
order by destination.name, publication.table_name
