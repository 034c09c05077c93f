with publications as (
    select
        *,
        min(inserted_at) filter (status = 'published') over later as replaced_at
    from {{ source('outgoing', 'publication') }}
    window later as (partition by destination_id order by attempt_no range between 1 following and unbounded following)
),

feeding as (
    select
        publications.publication_id,
        list(deliveries.delivery_id order by deliveries.delivery_no) as deliveries
    from publications
    cross join unnest(publications.deliveries) as fed (delivery_no)
    inner join {{ source('ledger', 'delivery') }} as deliveries on fed.delivery_no = deliveries.delivery_no
    group by publications.publication_id
)

select
    publications.publication_id as integration_id_seq,
    publications.destination_id as integration_id,
    publications.table_name,
    publications.row_count,
    publications.status,
    publications.message,
    publications.inserted_at as valid_from,
    case
        when publications.status = 'published' then coalesce(publications.replaced_at, timestamp '9999-12-31')
        else publications.inserted_at
    end as valid_to,
    publications.inserted_at as inserted_date,
    publications.asset_id as AssetId,
    coalesce(feeding.deliveries, []) as deliveries
from publications
left join feeding on publications.publication_id = feeding.publication_id
