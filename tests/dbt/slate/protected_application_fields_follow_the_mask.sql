{{ config(group='slate') }}

select
    applications.instance,
    applications.application_id
from {{ ref('slate_application') }} as applications
inner join {{ source('ledger', 'delivery') }} as deliveries on applications.delivery_id = deliveries.delivery_id
inner join {{ ref('p_slate_feed') }} as feeds on deliveries.feed_id = feeds.feed_id
left join {{ ref('slate_mask') }} as shown
    on applications.instance = shown.instance and applications.person_id = shown.person_id and shown.mask_reason is null
where
    feeds.protected_columns <> []
    and shown.person_id is null
    and list_has_any(json_keys(applications.extra), feeds.protected_columns)
