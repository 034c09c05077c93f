-- Core's DeliveryIds are tested against the ledger, so a --select that includes Core must include it.
-- depends_on: {{ ref('diffusion_crt') }}
with listed as (
    select
        feed_id,
        record_key,
        name,
        if(type is null or lower(type) = 'program', 'Program', type) as organization_type,
        region,
        {{ corehub.place_key() }} as place_key,
        delivery_id,
        source_line
    from {{ ref('bv_organizations') }}
),

programs as (
    select
        feed_id,
        program_key as record_key,
        coalesce(min(program), min(region)) as name,
        if(min(program) is null, 'Region', 'Program') as organization_type,
        min(region) as region,
        arg_min(delivery_id, {{ corehub.arrival() }}) as delivery_id,
        arg_min(source_line, {{ corehub.arrival() }}) as source_line
    from {{ ref('p_person_mention') }}
    where program_key is not null
    group by feed_id, program_key
),

organizers as (
    select
        feed_id,
        {{ corehub.organizer_key('event_organization') }} as record_key,
        event_organization as name,
        'Event organizer' as organization_type,
        arg_min(delivery_id, {{ corehub.arrival() }}) as delivery_id,
        arg_min(source_line, {{ corehub.arrival() }}) as source_line
    from {{ ref('p_event') }}
    where event_organization is not null
    group by feed_id, record_key, event_organization
),

organizations as (
    select * from listed
    union all by name
    select * from programs
    union all by name
    select * from organizers
)

select
    organizations.name as OrganizationName,
    organizations.organization_type as OrganizationType,
    organizations.region as Region,
    locations.LocationId,
    organizations.record_key as SourceRecordId,
    organizations.delivery_id as DeliveryId,
    organizations.source_line as SourceLine,
    organizations.feed_id::bigint as SourceId
from organizations
left join {{ ref('core_location') }} as locations
    on organizations.feed_id = locations.SourceId and organizations.place_key = locations.NaturalKey
