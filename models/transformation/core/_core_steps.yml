models:
  - name: p_attendance
    description: "One row per games entry or health screening, in one shape."
    columns:
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: delivery_id, description: "{{ doc('delivery_id') }}"}
      - {name: delivery_place, description: "{{ doc('delivery_place') }}"}
      - {name: source_line, description: "{{ doc('source_line') }}"}
      - {name: record_key, description: "{{ doc('record_key') }}"}
      - {name: source_schema, description: "GMS for an entry, HAS for a screening."}
      - {name: source_table, description: Entries or Screenings.}
      - {name: person_key, description: "{{ doc('person_key') }}"}
      - {name: person_key_column, description: "{{ doc('person_key_column') }}"}
      - {name: first_name, description: "{{ doc('first_name') }}"}
      - {name: middle_name, description: "{{ doc('middle_name') }}"}
      - {name: last_name, description: "{{ doc('last_name') }}"}
      - {name: birth_date, description: "{{ doc('birth_date') }}"}
      - {name: birth_date_text, description: "{{ doc('as_delivered') }}"}
      - {name: gender, description: "{{ doc('gender') }}"}
      - {name: program, description: "{{ doc('program') }}"}
      - {name: region, description: "{{ doc('region') }}"}
      - {name: address_primary, description: "{{ doc('address_primary') }}"}
      - {name: address_secondary, description: "{{ doc('address_secondary') }}"}
      - {name: city, description: "{{ doc('city') }}"}
      - {name: state, description: "{{ doc('state') }}"}
      - {name: postal_code, description: "{{ doc('postal_code') }}"}
      - {name: country, description: "{{ doc('country') }}"}
      - {name: program_key, description: "{{ doc('program_key') }}"}
      - {name: event_name, description: "{{ doc('event_name') }}"}
      - {name: event_type, description: "{{ doc('event_type') }}"}
      - {name: event_date, description: "{{ doc('event_date') }}"}
      - {name: event_organization, description: "{{ doc('event_organization') }}"}
      - {name: event_city, description: "{{ doc('event_city') }}"}
      - {name: event_state, description: "{{ doc('event_state') }}"}
      - {name: event_country, description: "{{ doc('event_country') }}"}
      - {name: event_key, description: "{{ doc('event_key') }}"}
      - {name: role_name, description: "{{ doc('role') }}"}
      - {name: discipline, description: "{{ doc('discipline') }}"}
      - {name: discipline_type, description: "`sport` or `health`."}
      - {name: sport_subtype, description: "{{ doc('sport_subtype') }}"}
      - {name: sport_subsubtype, description: "{{ doc('sport_subsubtype') }}"}
      - {name: discipline_key, description: "Looks up the row's discipline in Core.Discipline."}
      - {name: is_scratched, description: "{{ doc('is_scratched') }}"}

  - name: p_person_mention
    description: One row each time any feed names a person.
    columns:
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: delivery_id, description: "{{ doc('delivery_id') }}"}
      - {name: delivery_place, description: "{{ doc('delivery_place') }}"}
      - {name: source_line, description: "{{ doc('source_line') }}"}
      - {name: person_key, description: "{{ doc('person_key') }}"}
      - {name: person_key_column, description: "{{ doc('person_key_column') }}"}
      - {name: first_name, description: "{{ doc('first_name') }}"}
      - {name: middle_name, description: "{{ doc('middle_name') }}"}
      - {name: last_name, description: "{{ doc('last_name') }}"}
      - {name: birth_date, description: "{{ doc('birth_date') }}"}
      - {name: birth_date_text, description: "{{ doc('as_delivered') }}"}
      - {name: gender, description: "{{ doc('gender') }}"}
      - {name: program, description: "{{ doc('program') }}"}
      - {name: region, description: "{{ doc('region') }}"}
      - {name: address_primary, description: "{{ doc('address_primary') }}"}
      - {name: address_secondary, description: "{{ doc('address_secondary') }}"}
      - {name: city, description: "{{ doc('city') }}"}
      - {name: state, description: "{{ doc('state') }}"}
      - {name: postal_code, description: "{{ doc('postal_code') }}"}
      - {name: country, description: "{{ doc('country') }}"}
      - {name: program_key, description: "{{ doc('program_key') }}"}
      - {name: place_key, description: "{{ doc('place_key') }}"}

  - name: p_event
    description: "One row per event of a feed, on one day and in one place, traced to the first row that names it."
    config: {materialized: table}
    columns:
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: delivery_id, description: "{{ doc('delivery_id') }}"}
      - {name: delivery_place, description: "{{ doc('delivery_place') }}"}
      - {name: source_line, description: "{{ doc('source_line') }}"}
      - {name: event_key, description: "{{ doc('event_key') }}"}
      - {name: event_name, description: "{{ doc('event_name') }}"}
      - {name: event_type, description: "{{ doc('event_type') }}"}
      - {name: event_date, description: "{{ doc('event_date') }}"}
      - {name: event_organization, description: "{{ doc('event_organization') }}"}
      - {name: address_primary, description: "{{ doc('address_primary') }}"}
      - {name: address_secondary, description: "{{ doc('address_secondary') }}"}
      - {name: city, description: "{{ doc('city') }}"}
      - {name: state, description: "{{ doc('state') }}"}
      - {name: postal_code, description: "{{ doc('postal_code') }}"}
      - {name: country, description: "{{ doc('country') }}"}
      - {name: place_key, description: "{{ doc('place_key') }}"}

  - name: p_measure
    description: "One row per thing measured at an entry or screening, taking part included."
    columns:
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: record_key, description: "{{ doc('record_key') }}"}
      - {name: metric_name, description: What was measured.}
      - {name: metric_type, description: "`participation`, `sport` or `health`."}
      - {name: metric_float, description: "The value, if it is a number."}
      - {name: metric_bit, description: "The value, if it is yes or no."}
      - {name: metric_text, description: "The value, if it is neither."}

  - name: country_spelling
    description: One row per name or code of an ISO 3166 country.
    columns:
      - {name: spelling, description: A name or code.}
      - {name: country_code, description: "The country's two-letter code."}
