select
    events.event_name as EventName,
    events.event_type as EventType,
    organizers.OrganizationId,
    locations.LocationId,
    events.event_date as StartDate,
    events.event_key as NaturalKey,
    events.feed_id::bigint as SourceId
from {{ ref('p_event') }} as events
left join {{ ref('core_organization') }} as organizers
    on
        events.feed_id = organizers.SourceId
        and {{ corehub.organizer_key('events.event_organization') }} = organizers.SourceRecordId
left join {{ ref('core_location') }} as locations
    on events.feed_id = locations.SourceId and events.place_key = locations.NaturalKey
