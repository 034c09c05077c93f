anchors:
  # dbt does not know that `registered` enforces constraints, and would warn.
  - &not_null [{type: not_null, warn_unsupported: false}]
  - &source_id
    name: SourceId
    data_type: bigint
    description: "{{ doc('source_id') }}"
    constraints: *not_null
    data_tests: [{relationships: {arguments: {to: "ref('core_source')", field: SourceId}}}]
  - &asset_id
    name: AssetId
    data_type: uuid
    description: "{{ doc('asset_id') }}"
    constraints: *not_null
    data_tests: [{relationships: {arguments: {to: "source('SoFlow', 'Log')", field: AssetId}}}]
  - &created {name: CreatedDateTime, data_type: timestamp, description: "{{ doc('created') }}", constraints: *not_null}
  - &source_record_id {name: SourceRecordId, data_type: varchar, description: "{{ doc('record_key') }}", constraints: *not_null}
  - &delivery_id
    name: DeliveryId
    data_type: uuid
    description: "{{ doc('delivery_id') }}"
    constraints: *not_null
    data_tests: [{relationships: {arguments: {to: "ref('diffusion_crt')", field: diffusion_id_seq}}}]
  - &source_line {name: SourceLine, data_type: bigint, description: "{{ doc('source_line') }}", constraints: *not_null}
  - &natural_key {name: NaturalKey, data_type: varchar, description: "{{ doc('natural_key') }}", constraints: *not_null}

models:
  - name: core_source
    description: One row per configured feed. Every other Core row points at one.
    config: {alias: Source, unique_key: [SourceId]}
    columns:
      - name: SourceId
        data_type: bigint
        description: "The feed's id, which it keeps for ever."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - {name: SourceName, data_type: varchar, description: The system that the feed comes from.}
      - {name: FeedName, data_type: varchar, description: "The feed's name in corehub.yml."}
      - *asset_id
      - *created

  - name: core_location
    description: "One row per place that a feed names: anything from a country to a full address."
    config: {alias: Location, unique_key: [SourceId, NaturalKey]}
    columns:
      - name: LocationId
        data_type: bigint
        description: "The place's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - {name: AddressPrimary, data_type: varchar, description: "{{ doc('address_primary') }}"}
      - {name: AddressSecondary, data_type: varchar, description: "{{ doc('address_secondary') }}"}
      - {name: City, data_type: varchar, description: "{{ doc('city') }}"}
      - {name: State, data_type: varchar, description: "{{ doc('state') }}"}
      - {name: PostalCode, data_type: varchar, description: "{{ doc('postal_code') }}"}
      - {name: Country, data_type: varchar, description: "{{ doc('country') }}"}
      - name: CountryCode
        data_type: varchar
        description: "The country's ISO 3166 two-letter code; empty if the country is not recognised."
      - *natural_key
      - *source_id
      - *asset_id
      - *created

  - name: core_organization
    description: |
      One row per organization that a feed lists or names: programs, delegations, companies and event organizers.
      The same program has a row for each feed and spelling; Core.ProgramResolved says which are one.
    config: {alias: Organization, unique_key: [SourceId, SourceRecordId]}
    columns:
      - name: OrganizationId
        data_type: bigint
        description: "The organization's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - {name: OrganizationName, data_type: varchar, description: "Its name, as delivered."}
      - name: OrganizationType
        data_type: varchar
        description: "Such as Program, Company or Event organizer. Region stands in when a person has a region but no program."
      - {name: Region, data_type: varchar, description: "{{ doc('region') }}"}
      - name: LocationId
        data_type: bigint
        description: Where it is.
        data_tests: [{relationships: {arguments: {to: "ref('core_location')", field: LocationId}}}]
      - *source_record_id
      - *delivery_id
      - *source_line
      - *source_id
      - *asset_id
      - *created

  - name: core_person
    description: |
      One row per record of a person in a source, so somebody who was typed in five times has five rows.
      Do not count these: count PersonUuid in Core.PersonResolved, or read interface.person.
    config: {alias: Person, unique_key: [SourceId, SourceRecordId, SourceKeyColumn]}
    columns:
      - name: PersonId
        data_type: bigint
        description: "The record's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - {name: FirstName, data_type: varchar, description: "{{ doc('first_name') }}"}
      - {name: MiddleName, data_type: varchar, description: "{{ doc('middle_name') }}"}
      - {name: LastName, data_type: varchar, description: "{{ doc('last_name') }}"}
      - {name: BirthDate, data_type: date, description: "{{ doc('birth_date') }}"}
      - name: BirthDateText
        data_type: varchar
        description: The birth date as delivered. It helps matching even when it is partial or impossible.
      - name: IsBirthDateEstimated
        data_type: boolean
        description: "Whether the source marked the birth date as a guess, as in ~1/1/1990."
      - {name: Gender, data_type: varchar, description: "Male, Female, or the source's own word; empty when unknown."}
      - name: LocationId
        data_type: bigint
        description: Where the person lives.
        data_tests: [{relationships: {arguments: {to: "ref('core_location')", field: LocationId}}}]
      - name: OrganizationId
        data_type: bigint
        description: "The person's program."
        data_tests: [{relationships: {arguments: {to: "ref('core_organization')", field: OrganizationId}}}]
      - {name: SourceKeyColumn, data_type: varchar, description: "{{ doc('person_key_column') }}"}
      - *source_record_id
      - *delivery_id
      - *source_line
      - *source_id
      - *asset_id
      - *created

  - name: core_event
    description: "One row per games or screening event of a feed, on one day and in one place."
    config: {alias: Event, unique_key: [SourceId, NaturalKey]}
    columns:
      - name: EventId
        data_type: bigint
        description: "The event's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - {name: EventName, data_type: varchar, description: "{{ doc('event_name') }}"}
      - {name: EventType, data_type: varchar, description: "{{ doc('event_type') }}"}
      - name: OrganizationId
        data_type: bigint
        description: "{{ doc('event_organization') }}"
        data_tests: [{relationships: {arguments: {to: "ref('core_organization')", field: OrganizationId}}}]
      - name: LocationId
        data_type: bigint
        description: Where it was held.
        data_tests: [{relationships: {arguments: {to: "ref('core_location')", field: LocationId}}}]
      - {name: StartDate, data_type: date, description: "{{ doc('event_date') }}"}
      - *natural_key
      - *source_id
      - *asset_id
      - *created

  - name: core_role
    description: One row per role that a feed names. A person may hold several at one event.
    config: {alias: Role, unique_key: [SourceId, NaturalKey]}
    columns:
      - name: RoleId
        data_type: bigint
        description: "The role's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - name: RoleName
        data_type: varchar
        description: "Such as Athlete, Unified Partner, Coach, Head of Delegation or Volunteer."
      - {name: RoleType, data_type: varchar, description: "Participant, Delegation staff, Volunteer or Other."}
      - *natural_key
      - *source_id
      - *asset_id
      - *created

  - name: core_discipline
    description: "One row per sport, event within a sport, or kind of health screening that a feed names."
    config: {alias: Discipline, unique_key: [SourceId, NaturalKey]}
    columns:
      - name: DisciplineId
        data_type: bigint
        description: "The discipline's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - {name: DisciplineName, data_type: varchar, description: "{{ doc('discipline') }}"}
      - {name: DisciplineType, data_type: varchar, description: "`sport` or `health`."}
      - {name: DisciplineSubType, data_type: varchar, description: "{{ doc('sport_subtype') }}"}
      - {name: DisciplineSubSubType, data_type: varchar, description: "{{ doc('sport_subsubtype') }}"}
      - *natural_key
      - *source_id
      - *asset_id
      - *created

  - name: core_metric
    description: One row per thing that a feed measures.
    config: {alias: Metric, unique_key: [SourceId, NaturalKey]}
    columns:
      - name: MetricId
        data_type: bigint
        description: "The metric's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - {name: MetricName, data_type: varchar, description: "Such as participated, result, rank or BMI."}
      - {name: MetricType, data_type: varchar, description: "`participation`, `sport` or `health`."}
      - *natural_key
      - *source_id
      - *asset_id
      - *created

  - name: core_observation
    description: "One row per games entry or health screening: a person at an event. What was measured there is in Core.Measure."
    config: {alias: Observation, unique_key: [SourceId, SourceRecordId]}
    columns:
      - name: ObservationId
        data_type: bigint
        description: "The observation's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - name: ObservationSourceId
        data_type: bigint
        description: The Id of its row in the table that SourceSchema and SourceTable name.
        constraints: *not_null
      - {name: SourceSchema, data_type: varchar, description: "GMS for an entry, HAS for a screening."}
      - {name: SourceTable, data_type: varchar, description: Entries or Screenings.}
      - name: PersonId
        data_type: bigint
        description: The record of the person.
        constraints: *not_null
        data_tests: [{relationships: {arguments: {to: "ref('core_person')", field: PersonId}}}]
      - name: PersonOrganizationId
        data_type: bigint
        description: "The person's program at the time."
        data_tests: [{relationships: {arguments: {to: "ref('core_organization')", field: OrganizationId}}}]
      - name: EventId
        data_type: bigint
        description: The event.
        data_tests: [{relationships: {arguments: {to: "ref('core_event')", field: EventId}}}]
      - name: RoleId
        data_type: bigint
        description: "The person's role there."
        constraints: *not_null
        data_tests: [{relationships: {arguments: {to: "ref('core_role')", field: RoleId}}}]
      - name: DisciplineId
        data_type: bigint
        description: The sport or kind of screening.
        data_tests: [{relationships: {arguments: {to: "ref('core_discipline')", field: DisciplineId}}}]
      - {name: ObservedDate, data_type: date, description: "{{ doc('event_date') }}"}
      - name: IsScratched
        data_type: boolean
        description: "{{ doc('is_scratched') }}"
        constraints: *not_null
      - *source_record_id
      - *delivery_id
      - *source_line
      - *source_id
      - *asset_id
      - *created

  - name: core_measure
    description: |
      One row per thing measured at an observation. Each has a `participated` measure, false when scratched.
      Exactly one of MetricVarChar, MetricFloat and MetricBit is set.
    config: {alias: Measure, unique_key: [ObservationId, MetricId]}
    constraints:
      - type: check
        expression: (MetricVarChar is not null)::int + (MetricFloat is not null)::int + (MetricBit is not null)::int = 1
    columns:
      - name: MeasureId
        data_type: bigint
        description: "The measure's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - name: ObservationId
        data_type: bigint
        description: The entry or screening.
        constraints: *not_null
        data_tests: [{relationships: {arguments: {to: "ref('core_observation')", field: ObservationId}}}]
      - name: DisciplineId
        data_type: bigint
        description: The sport or kind of screening.
        data_tests: [{relationships: {arguments: {to: "ref('core_discipline')", field: DisciplineId}}}]
      - name: RoleId
        data_type: bigint
        description: "The person's role there."
        constraints: *not_null
        data_tests: [{relationships: {arguments: {to: "ref('core_role')", field: RoleId}}}]
      - name: MetricId
        data_type: bigint
        description: What was measured.
        constraints: *not_null
        data_tests: [{relationships: {arguments: {to: "ref('core_metric')", field: MetricId}}}]
      - {name: MetricVarChar, data_type: varchar, description: "The value, if it is text."}
      - {name: MetricFloat, data_type: double, description: "The value, if it is a number."}
      - {name: MetricBit, data_type: boolean, description: "The value, if it is yes or no."}
      - {name: MeasuredDateTime, data_type: timestamp, description: The start of the day of the event.}
      - *source_id
      - *asset_id
      - *created

  - name: gms_entries
    description: "One row per games entry, typed, under an id of the hub's."
    config: {alias: Entries, unique_key: [SourceId, SourceRecordId], schema: GMS}
    columns:
      - name: Id
        data_type: bigint
        description: "The entry's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - {name: SourcePersonId, data_type: varchar, description: "{{ doc('person_id') }}"}
      - {name: FirstName, data_type: varchar, description: "{{ doc('first_name') }}"}
      - {name: MiddleName, data_type: varchar, description: "{{ doc('middle_name') }}"}
      - {name: LastName, data_type: varchar, description: "{{ doc('last_name') }}"}
      - {name: BirthDate, data_type: date, description: "{{ doc('birth_date') }}"}
      - {name: Gender, data_type: varchar, description: "{{ doc('gender') }}"}
      - {name: Program, data_type: varchar, description: "{{ doc('program') }}"}
      - {name: Region, data_type: varchar, description: "{{ doc('region') }}"}
      - {name: AddressPrimary, data_type: varchar, description: "{{ doc('address_primary') }}"}
      - {name: AddressSecondary, data_type: varchar, description: "{{ doc('address_secondary') }}"}
      - {name: City, data_type: varchar, description: "{{ doc('city') }}"}
      - {name: State, data_type: varchar, description: "{{ doc('state') }}"}
      - {name: PostalCode, data_type: varchar, description: "{{ doc('postal_code') }}"}
      - {name: Country, data_type: varchar, description: "{{ doc('country') }}"}
      - {name: EventName, data_type: varchar, description: "{{ doc('event_name') }}"}
      - {name: EventType, data_type: varchar, description: "{{ doc('event_type') }}"}
      - {name: EventDate, data_type: date, description: "{{ doc('event_date') }}"}
      - {name: EventOrganization, data_type: varchar, description: "{{ doc('event_organization') }}"}
      - {name: EventCity, data_type: varchar, description: "{{ doc('event_city') }}"}
      - {name: EventState, data_type: varchar, description: "{{ doc('event_state') }}"}
      - {name: EventCountry, data_type: varchar, description: "{{ doc('event_country') }}"}
      - {name: Role, data_type: varchar, description: "{{ doc('role') }}"}
      - {name: Sport, data_type: varchar, description: "{{ doc('sport') }}"}
      - {name: SportSubType, data_type: varchar, description: "{{ doc('sport_subtype') }}"}
      - {name: SportSubSubType, data_type: varchar, description: "{{ doc('sport_subsubtype') }}"}
      - {name: IsScratched, data_type: boolean, description: "{{ doc('is_scratched') }}"}
      - {name: Result, data_type: double, description: "{{ doc('result') }}"}
      - {name: Rank, data_type: double, description: "{{ doc('rank') }}"}
      - {name: ResultText, data_type: varchar, description: "{{ doc('as_delivered') }}"}
      - {name: RankText, data_type: varchar, description: "{{ doc('as_delivered') }}"}
      - *source_record_id
      - *delivery_id
      - *source_line
      - *source_id
      - *asset_id
      - *created

  - name: has_screenings
    description: "One row per health screening, typed, under an id of the hub's."
    config: {alias: Screenings, unique_key: [SourceId, SourceRecordId], schema: HAS}
    columns:
      - name: Id
        data_type: bigint
        description: "The screening's id. It never changes and is never reused."
        constraints: *not_null
        data_tests: [corehub.unique_id]
      - {name: SourcePersonId, data_type: varchar, description: "{{ doc('person_id') }}"}
      - {name: FirstName, data_type: varchar, description: "{{ doc('first_name') }}"}
      - {name: MiddleName, data_type: varchar, description: "{{ doc('middle_name') }}"}
      - {name: LastName, data_type: varchar, description: "{{ doc('last_name') }}"}
      - {name: BirthDate, data_type: date, description: "{{ doc('birth_date') }}"}
      - {name: Gender, data_type: varchar, description: "{{ doc('gender') }}"}
      - {name: Program, data_type: varchar, description: "{{ doc('program') }}"}
      - {name: Region, data_type: varchar, description: "{{ doc('region') }}"}
      - {name: AddressPrimary, data_type: varchar, description: "{{ doc('address_primary') }}"}
      - {name: AddressSecondary, data_type: varchar, description: "{{ doc('address_secondary') }}"}
      - {name: City, data_type: varchar, description: "{{ doc('city') }}"}
      - {name: State, data_type: varchar, description: "{{ doc('state') }}"}
      - {name: PostalCode, data_type: varchar, description: "{{ doc('postal_code') }}"}
      - {name: Country, data_type: varchar, description: "{{ doc('country') }}"}
      - {name: EventName, data_type: varchar, description: "{{ doc('event_name') }}"}
      - {name: ScreeningDate, data_type: date, description: "{{ doc('screening_date') }}"}
      - {name: Discipline, data_type: varchar, description: "{{ doc('discipline') }}"}
      - name: Metrics
        data_type: "struct(header varchar, delivered varchar)[]"
        description: "What was measured: each column's header and its value, as delivered."
      - *source_record_id
      - *delivery_id
      - *source_line
      - *source_id
      - *asset_id
      - *created
