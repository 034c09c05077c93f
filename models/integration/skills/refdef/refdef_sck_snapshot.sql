select
    stored.id,
    stored.sck_id as sckId,
    stored.release_id as refDefReleaseId,
    stored.revision,
    stored.change_type as changeType,
    stored.attr_hash as attrHash,
    stored.payload_json as payloadJson,
    stored.created_at as createdAt,
    stored.replaced_by as replacedBy,
    stored.edited_by as editedBy,
    deliveries.delivery_id as DeliveryId,
    stored.source_line as SourceLine
from {{ ref('skill_snapshot') }} as stored
inner join {{ source('ledger', 'history') }} as deliveries on stored.delivery_no = deliveries.delivery_no
where stored.release_id in (select releases.id from {{ ref('refdef_release') }} as releases)
