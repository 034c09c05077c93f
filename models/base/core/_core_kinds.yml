# A column with a data_type is read from the file. The others are added by the hub, and listed to be described.
anchors:
  - &feed_id {name: feed_id, description: "{{ doc('feed_id') }}"}
  - &feed {name: feed, description: "{{ doc('feed') }}"}
  - &delivery_id {name: delivery_id, description: "{{ doc('delivery_id') }}"}
  - &delivery_place {name: delivery_place, description: "{{ doc('delivery_place') }}"}
  - &source_file {name: source_file, description: "{{ doc('source_file') }}"}
  - &source_line {name: source_line, description: "{{ doc('source_line') }}"}
  - &record_key {name: record_key, description: "{{ doc('record_key') }}"}
  - &first_name
    name: first_name
    data_type: varchar
    description: "{{ doc('first_name') }}"
    config: {meta: {required: true, aliases: [given name, forename, first]}}
  - &middle_name
    name: middle_name
    data_type: varchar
    description: "{{ doc('middle_name') }}"
    config: {meta: {aliases: [middle, middle names]}}
  - &last_name
    name: last_name
    data_type: varchar
    description: "{{ doc('last_name') }}"
    config: {meta: {required: true, aliases: [surname, family name, last]}}
  - &birth_date
    name: birth_date
    data_type: date
    description: "{{ doc('birth_date') }}"
    config: {meta: {past: true, aliases: [dob, date of birth, birthday]}}
  - &birth_date_text {name: birth_date_text, description: "{{ doc('as_delivered') }}"}
  - &gender {name: gender, data_type: varchar, description: "{{ doc('gender') }}", config: {meta: {aliases: [sex]}}}
  - &program
    name: program
    data_type: varchar
    description: "{{ doc('program') }}"
    config: {meta: {aliases: [programme, program name]}}
  - &region {name: region, data_type: varchar, description: "{{ doc('region') }}"}
  - &address_primary
    name: address_primary
    data_type: varchar
    description: "{{ doc('address_primary') }}"
    config: {meta: {aliases: [address, address 1, address line 1, street]}}
  - &address_secondary
    name: address_secondary
    data_type: varchar
    description: "{{ doc('address_secondary') }}"
    config: {meta: {aliases: [address 2, address line 2]}}
  - &city {name: city, data_type: varchar, description: "{{ doc('city') }}", config: {meta: {aliases: [town]}}}
  - &state {name: state, data_type: varchar, description: "{{ doc('state') }}", config: {meta: {aliases: [province]}}}
  - &postal_code
    name: postal_code
    data_type: varchar
    description: "{{ doc('postal_code') }}"
    config: {meta: {aliases: [zip, zip code, postcode]}}
  - &country {name: country, data_type: varchar, description: "{{ doc('country') }}", config: {meta: {aliases: [country code]}}}
  - &person_id {name: person_id, data_type: varchar, description: "{{ doc('person_id') }}"}

models:
  - name: bv_people
    description: "One row per person on a roster or list, as delivered."
    config:
      meta:
        kind: {name: people, key: [record_id]}
    columns:
      - name: record_id
        data_type: varchar
        description: "The source's own key. Without this column, a row's content is its key."
      - *first_name
      - *middle_name
      - *last_name
      - *birth_date
      - *birth_date_text
      - *gender
      - *program
      - *region
      - *address_primary
      - *address_secondary
      - *city
      - *state
      - *postal_code
      - *country
      - *feed_id
      - *feed
      - *delivery_id
      - *delivery_place
      - *source_file
      - *source_line
      - *record_key

  - name: bv_organizations
    description: "One row per listed program, delegation or company, as delivered."
    config:
      meta:
        kind: {name: organizations, key: [record_id]}
    columns:
      - name: record_id
        data_type: varchar
        description: "The source's own key. Without this column, a row's content is its key."
      - name: name
        data_type: varchar
        description: "The organization's name."
        config: {meta: {required: true, aliases: [organization name]}}
      - name: type
        data_type: varchar
        description: "What it is, such as Company. Empty means Program."
        config: {meta: {aliases: [organization type]}}
      - *region
      - *address_primary
      - *address_secondary
      - *city
      - *state
      - *postal_code
      - *country
      - *feed_id
      - *feed
      - *delivery_id
      - *delivery_place
      - *source_file
      - *source_line
      - *record_key

  - name: bv_gms_entries
    description: "One row per entry of a person in a sport at games, as delivered."
    config:
      meta:
        kind: {name: gms_entries, key: [record_id], event_date: event_date, data_kind: event_type}
    columns:
      - name: record_id
        data_type: varchar
        description: "The source's own key for the entry."
        config: {meta: {required: true}}
      - *person_id
      - *first_name
      - *middle_name
      - *last_name
      - *birth_date
      - *birth_date_text
      - *gender
      - *program
      - *region
      - *address_primary
      - *address_secondary
      - *city
      - *state
      - *postal_code
      - *country
      - {name: event_name, data_type: varchar, description: "{{ doc('event_name') }}", config: {meta: {required: true}}}
      - {name: event_type, data_type: varchar, description: "{{ doc('event_type') }}"}
      - {name: event_date, data_type: date, description: "{{ doc('event_date') }}"}
      - {name: event_date_text, description: "{{ doc('as_delivered') }}"}
      - {name: event_organization, data_type: varchar, description: "{{ doc('event_organization') }}"}
      - {name: event_city, data_type: varchar, description: "{{ doc('event_city') }}"}
      - {name: event_state, data_type: varchar, description: "{{ doc('event_state') }}"}
      - {name: event_country, data_type: varchar, description: "{{ doc('event_country') }}"}
      - {name: role, data_type: varchar, description: "{{ doc('role') }}"}
      - {name: sport, data_type: varchar, description: "{{ doc('sport') }}", config: {meta: {required: true}}}
      - {name: sport_subtype, data_type: varchar, description: "{{ doc('sport_subtype') }}"}
      - {name: sport_subsubtype, data_type: varchar, description: "{{ doc('sport_subsubtype') }}"}
      - name: is_scratched
        data_type: boolean
        description: "{{ doc('is_scratched') }}"
        config: {meta: {aliases: [scratched]}}
      - {name: is_scratched_text, description: "{{ doc('as_delivered') }}"}
      - {name: result, data_type: double, description: "{{ doc('result') }}", config: {meta: {or_text: true}}}
      - {name: result_text, description: "{{ doc('as_delivered') }}"}
      - {name: rank, data_type: double, description: "{{ doc('rank') }}", config: {meta: {or_text: true}}}
      - {name: rank_text, description: "{{ doc('as_delivered') }}"}
      - *feed_id
      - *feed
      - *delivery_id
      - *delivery_place
      - *source_file
      - *source_line
      - *record_key

  - name: bv_has_screenings
    description: "One row per health screening of a person, as delivered."
    config:
      meta:
        kind:
          name: has_screenings
          key: [record_id]
          event_date: screening_date
          data_kind: discipline
          options:
            metrics: {type: names, description: "Which other columns are measures: a list, or `all`."}
          extra: {option: metrics, data_type: double}
    columns:
      - name: record_id
        data_type: varchar
        description: "The source's own key for the screening."
        config: {meta: {required: true}}
      - *person_id
      - *first_name
      - *middle_name
      - *last_name
      - *birth_date
      - *birth_date_text
      - *gender
      - *program
      - *region
      - *address_primary
      - *address_secondary
      - *city
      - *state
      - *postal_code
      - *country
      - {name: event_name, data_type: varchar, description: "{{ doc('event_name') }}"}
      - name: screening_date
        data_type: date
        description: "{{ doc('screening_date') }}"
        config: {meta: {required: true}}
      - {name: screening_date_text, description: "{{ doc('as_delivered') }}"}
      - {name: discipline, data_type: varchar, description: "{{ doc('discipline') }}", config: {meta: {required: true}}}
      - name: extra
        description: "The filled cells of the feed's `metrics` columns, each with its header and, if it is one, its number."
      - *feed_id
      - *feed
      - *delivery_id
      - *delivery_place
      - *source_file
      - *source_line
      - *record_key

  - name: bv_match_decisions
    description: "One row per steward's decision on a pair of records, as delivered."
    config:
      meta:
        kind: {name: match_decisions, key: [left_feed, left_record_id, right_feed, right_record_id]}
    columns:
      - {name: left_feed, data_type: varchar, description: The feed of one record., config: {meta: {required: true}}}
      - name: left_record_id
        data_type: varchar
        description: "That record's key in its feed."
        config: {meta: {required: true}}
      - name: right_feed
        data_type: varchar
        description: The feed of the other record.
        config: {meta: {required: true}}
      - name: right_record_id
        data_type: varchar
        description: "That record's key in its feed."
        config: {meta: {required: true}}
      - name: decision
        data_type: varchar
        description: "Whether they are the `same` person or `different` people."
        config: {meta: {required: true, not_empty: true, values: [same, different]}}
      - {name: decision_text, description: "{{ doc('as_delivered') }}"}
      - {name: decided_by, data_type: varchar, description: Who decided.}
      - *feed_id
      - *feed
      - *delivery_id
      - *delivery_place
      - *source_file
      - *source_line
      - *record_key
