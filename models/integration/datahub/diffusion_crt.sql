-- depends_on: {{ ref('landing') }}
with deliveries as (
    select
        *,
        -- The next version of a file supersedes it, though only one that loaded can supersede a loaded one.
        min(inserted_at) over later as next_attempt_at,
        min(inserted_at) filter (status = 'loaded') over later as next_loaded_at
    from {{ source('ledger', 'delivery') }}
    window
        later as (partition by feed_id, file_name order by delivery_no rows between 1 following and unbounded following)
)

select
    deliveries.delivery_id as diffusion_id_seq,
    deliveries.feed_id as diffusion_id,
    deliveries.delivered_as as file_name,
    deliveries.sha256,
    deliveries.status,
    deliveries.message,
    deliveries.rows_read,
    deliveries.rows_loaded,
    deliveries.rows_rejected,
    deliveries.inserted_at as valid_from,
    case
        when deliveries.status = 'retracted' then deliveries.retracted_at
        when deliveries.status = 'rejected' then coalesce(deliveries.next_attempt_at, timestamp '9999-12-31')
        when not deliveries.has_rows and loaded.replaced_at is null then deliveries.inserted_at  -- a latecomer
        else least(loaded.replaced_at, deliveries.next_loaded_at, timestamp '9999-12-31')
    end as valid_to,
    deliveries.inserted_at as inserted_date,
    deliveries.asset_id as AssetId,
    deliveries.file_time,
    deliveries.columns_unused
from deliveries
left join {{ source('ledger', 'loaded') }} as loaded on deliveries.delivery_no = loaded.delivery_no
