with source_rows as (
    select
        SourceId,
        SourceRecordId,
        Id
    from {{ ref('gms_entries') }}
    union all
    select
        SourceId,
        SourceRecordId,
        Id
    from {{ ref('has_screenings') }}
)

select
    source_rows.Id as ObservationSourceId,
    attendances.source_schema as SourceSchema,
    attendances.source_table as SourceTable,
    people.PersonId,
    programs.OrganizationId as PersonOrganizationId,
    events.EventId,
    roles.RoleId,
    disciplines.DisciplineId,
    attendances.event_date as ObservedDate,
    attendances.is_scratched as IsScratched,
    attendances.record_key as SourceRecordId,
    attendances.delivery_id as DeliveryId,
    attendances.source_line as SourceLine,
    attendances.feed_id::bigint as SourceId
from {{ ref('p_attendance') }} as attendances
left join source_rows
    on attendances.feed_id = source_rows.SourceId and attendances.record_key = source_rows.SourceRecordId
left join {{ ref('core_person') }} as people
    on
        attendances.feed_id = people.SourceId
        and attendances.person_key = people.SourceRecordId
        and attendances.person_key_column = people.SourceKeyColumn
left join {{ ref('core_organization') }} as programs
    on attendances.feed_id = programs.SourceId and attendances.program_key = programs.SourceRecordId
left join {{ ref('core_event') }} as events
    on attendances.feed_id = events.SourceId and attendances.event_key = events.NaturalKey
left join {{ ref('core_role') }} as roles
    on attendances.feed_id = roles.SourceId and attendances.role_name = roles.NaturalKey
left join {{ ref('core_discipline') }} as disciplines
    on attendances.feed_id = disciplines.SourceId and attendances.discipline_key = disciplines.NaturalKey
