anchors:
  - &not_null [{type: not_null, warn_unsupported: false}]
  - &core_table {schema: Core, materialized: registered, contract: {enforced: true}}
  - &asset_id
    name: AssetId
    data_type: uuid
    description: "{{ doc('asset_id') }}"
    constraints: *not_null
    data_tests: [{relationships: {arguments: {to: "source('SoFlow', 'Log')", field: AssetId}}}]
  - &created {name: CreatedDateTime, data_type: timestamp, description: "{{ doc('created') }}", constraints: *not_null}
  - &id {name: Id, data_type: bigint, description: "The row's id. It never changes and is never reused.", constraints: *not_null}

sources:
  - name: resolution
    schema: state
    description: What the model person_resolution remembers between runs.
    tables:
      - {name: person_record, description: "Each record's profile."}
      - {name: person_profile, description: "The distinct people-as-typed, after cleaning."}
      - {name: person_member, description: "Each record's PersonUuid. A record that has gone has no score."}
      - {name: retired_person, description: The records that a PersonUuid had when it was retired.}
      - {name: person_doubt, description: The pairs of records that matching is unsure of.}

models:
  - name: program_resolution
    description: |
      One row per organization of the type Program, with the program that it is. Case, punctuation, typos and the
      federation's own name do not matter. Two places with near names stay apart, as does one name in two regions.
    columns:
      - {name: organization_id, description: "The organization."}
      - {name: organization_uuid, description: "{{ doc('program_uuid') }}"}
      - {name: program_key, description: "The program's name, reduced to what matters."}
      - {name: program_name, description: "{{ doc('program_name') }}"}
      - {name: region, description: "{{ doc('region') }}"}
      - {name: score, description: "{{ doc('program_score') }}"}

  - name: core_program_resolved
    description: One row per organization of the type Program. Rows with one OrganizationUuid are one program.
    config:
      <<: *core_table
      alias: ProgramResolved
      unique_key: [OrganizationId]
    columns:
      - *id
      - name: OrganizationId
        data_type: bigint
        description: "The organization, as one feed spells it."
        constraints: *not_null
        data_tests: [{relationships: {arguments: {to: "ref('core_organization')", field: OrganizationId}}}]
      - {name: OrganizationUuid, data_type: uuid, description: "{{ doc('program_uuid') }}", constraints: *not_null}
      - {name: Score, data_type: double, description: "{{ doc('program_score') }}", constraints: *not_null}
      - *asset_id
      - *created

  - name: program
    description: One row per program, however many ways the feeds spell it.
    config: {materialized: view}
    columns:
      - {name: OrganizationUuid, description: "{{ doc('program_uuid') }}", data_tests: [unique]}
      - {name: program_name, description: "{{ doc('program_name') }}"}
      - {name: region, description: "{{ doc('region') }}"}

  - name: person_decision
    description: "One row per pair of records that a steward has ruled on, with the latest decision."
    columns:
      - {name: left_feed, description: "The feed of one record."}
      - {name: left_record_id, description: "That record's key in its feed."}
      - {name: left_person_id, description: "That record's PersonId; empty while there is no such record."}
      - {name: right_feed, description: "The feed of one record."}
      - {name: right_record_id, description: "That record's key in its feed."}
      - {name: right_person_id, description: "That record's PersonId; empty while there is no such record."}
      - {name: decision, description: "`same` or `different`."}
      - {name: decided_by, description: "Who decided."}
      - {name: turn, description: "Where decisions contradict each other, the later turn wins."}
      - {name: feed, description: "{{ doc('feed') }}"}
      - {name: source_file, description: "{{ doc('source_file') }}"}
      - {name: source_line, description: "{{ doc('source_line') }}"}

  - name: person_resolution
    description: |
      Matches the new and changed records with Splink, and keeps the results in the schema `state`.
      Its one row says how much work the last run did.
    columns:
      - {name: records_changed, description: "The records that were new, altered or gone; all of them in a bulk run."}
      - {name: pairs_scored, description: "The pairs that were compared. An idle run compares none."}
      - {name: was_trained, description: "Whether the model was trained afresh."}

  - name: person_clean
    description: "One row per record of a person, as matching sees it: in plain Latin letters, and without placeholders."
    config: {alias: PersonClean, materialized: view}
    columns:
      - {name: person_id, description: "The record's PersonId."}
      - {name: profile_id, description: "Shared by the records that are alike after cleaning. A bulk run renumbers it."}
      - {name: first_name, description: "{{ doc('first_name') }}"}
      - {name: last_name, description: "{{ doc('last_name') }}"}
      - {name: birth_date, description: "Year, month and day as text, even if no such day exists. A part that is unknown is 00."}
      - {name: is_birth_date_estimated, description: "Whether the date is marked as a guess, is partial, or is 1 January."}
      - {name: gender, description: "Male, Female or empty."}

  - name: core_person_resolved
    description: Exactly one row per row of Core.Person. Rows with one PersonUuid are one human being.
    config:
      <<: *core_table
      alias: PersonResolved
      unique_key: [PersonId]
    columns:
      - *id
      - name: PersonId
        data_type: bigint
        description: "The record."
        constraints: *not_null
        data_tests: [{relationships: {arguments: {to: "ref('core_person')", field: PersonId}}}]
      - {name: PersonUuid, data_type: uuid, description: "{{ doc('person_uuid') }}", constraints: *not_null}
      - {name: Score, data_type: double, description: "The probability that the record belongs with the person's others; 1 when it is alone.", constraints: *not_null}
      - *asset_id
      - *created

  - name: core_person_uuid_redirect
    description: One row per PersonUuid that a merge has retired. It always leads to a person who exists, in one step.
    config:
      <<: *core_table
      alias: PersonUuidRedirect
      unique_key: [OldPersonUuid]
    columns:
      - {name: OldPersonUuid, data_type: uuid, description: "The retired UUID.", constraints: *not_null}
      - name: PersonUuid
        data_type: uuid
        description: "The person who now has its records."
        constraints: *not_null
        data_tests: [{relationships: {arguments: {to: "ref('core_person_resolved')", field: PersonUuid}}}]
      - *asset_id
      - *created

  - name: person_golden
    description: One row per person, with the values that their records agree on most. interface.person shows it.
    columns:
      - {name: person_uuid, description: "{{ doc('person_uuid') }}"}
      - {name: first_name, description: "{{ doc('first_name') }}"}
      - {name: middle_name, description: "{{ doc('middle_name') }}"}
      - {name: last_name, description: "{{ doc('last_name') }}"}
      - {name: birth_date, description: "{{ doc('birth_date') }}"}
      - {name: is_birth_date_estimated, description: "Whether no record states the birth date for certain."}
      - {name: gender, description: "Male, Female, or the source's own word; empty when unknown."}
      - {name: organization_id, description: "The program that the newest record names."}
      - {name: record_count, description: "How many records of Core.Person are this person."}
      - {name: revision, description: "Counts up with each run. A run builds only the people whom it has revised."}
      - {name: rules_version, description: "A hash of the rules that chose the values. When they change, every row is built again."}

  - name: person_doubt
    description: |
      One row per pair of records that matching is unsure of and no steward has settled: the closest records of two
      people who may be one, or a weak link within one person.
    config:
      materialized: cached
      meta:
        watches: >-
          select row(
            (select sum(hash(PersonId, AssetId)) from Core.PersonResolved),
            (select sum(hash(*columns(*))) from state.person_doubt),
            (select sum(hash(left_person_id, right_person_id, decision)) from integration.person_decision)
          )
    columns:
      - {name: left_person_id, description: "One record."}
      - {name: left_person_uuid, description: "The person that it belongs to."}
      - {name: right_person_id, description: "One record."}
      - {name: right_person_uuid, description: "The person that it belongs to."}
      - {name: probability, description: "{{ doc('match_probability') }}"}
      - {name: first_name_evidence, description: "{{ doc('match_evidence') }}"}
      - {name: first_name_weight, description: "{{ doc('match_weight') }}"}
      - {name: last_name_evidence, description: "{{ doc('match_evidence') }}"}
      - {name: last_name_weight, description: "{{ doc('match_weight') }}"}
      - {name: birth_date_evidence, description: "{{ doc('match_evidence') }}"}
      - {name: birth_date_weight, description: "{{ doc('match_weight') }}"}
      - {name: gender_evidence, description: "{{ doc('match_evidence') }}"}
      - {name: gender_weight, description: "{{ doc('match_weight') }}"}
      - {name: program_evidence, description: "{{ doc('match_evidence') }}"}
      - {name: program_weight, description: "{{ doc('match_weight') }}"}

  - name: person_possible_match
    description: |
      One row per pair of people who are counted as two, but have at least one chance in a hundred of being one.
      It has no cap. A pair that a steward has called different is not in it.
    config: {materialized: view}
    columns:
      - {name: left_person_uuid, description: "One person."}
      - {name: right_person_uuid, description: "The other. Each pair is listed once."}
      - {name: probability, description: "{{ doc('match_probability') }}"}
