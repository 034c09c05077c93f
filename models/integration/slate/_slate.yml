models:
  - name: u_slate_person
    description: "One row per person in each instance, all instances together, resolved. Race is not masked here."
    config: {group: slate, access: private, materialized: view, meta: {looks_up: [core_person, core_person_resolved]}}
    columns:
      - {name: instance, description: "{{ doc('slate_instance') }}"}
      - {name: person_id, description: "{{ doc('slate_person_id') }}"}
      - {name: first_name, description: "{{ doc('first_name') }}"}
      - {name: middle_name, description: "{{ doc('middle_name') }}"}
      - {name: last_name, description: "{{ doc('last_name') }}"}
      - {name: birth_date, description: "{{ doc('birth_date') }}"}
      - {name: gender, description: "{{ doc('gender') }}"}
      - {name: email, description: "{{ doc('slate_email') }}"}
      - {name: citizenship, description: "{{ doc('slate_citizenship') }}"}
      - {name: race, description: "{{ doc('slate_race') }}"}
      - {name: hispanic, description: "{{ doc('slate_hispanic') }}"}
      - {name: ipeds_classification, description: "{{ doc('slate_ipeds') }}"}
      - {name: open_extra, description: "{{ doc('slate_open_extra') }}"}
      - {name: protected_extra, description: "{{ doc('slate_protected_extra') }}"}
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: delivery_id, description: "{{ doc('delivery_id') }}"}
      - {name: source_line, description: "{{ doc('source_line') }}"}
      - {name: person_uuid, description: "{{ doc('slate_person_uuid') }}"}

  - name: u_slate_application
    description: "One row per application in each feed, all instances together. Protected extras are not masked here."
    config: {group: slate, access: private, materialized: view}
    columns:
      - {name: instance, description: "{{ doc('slate_instance') }}"}
      - {name: application_id, description: "{{ doc('slate_application_id') }}"}
      - {name: person_id, description: "{{ doc('slate_person_id') }}"}
      - {name: term, description: "{{ doc('slate_term') }}"}
      - {name: school, description: "{{ doc('slate_school') }}"}
      - {name: program, description: "{{ doc('slate_program') }}"}
      - {name: round, description: "{{ doc('slate_round') }}"}
      - {name: status, description: "{{ doc('slate_status') }}"}
      - {name: decision, description: "{{ doc('slate_decision') }}"}
      - {name: submitted_date, description: "{{ doc('slate_submitted_date') }}"}
      - {name: race_release_date, description: "{{ doc('slate_term_release_date') }}"}
      - {name: open_extra, description: "{{ doc('slate_open_extra') }}"}
      - {name: protected_extra, description: "{{ doc('slate_protected_extra') }}"}
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: delivery_id, description: "{{ doc('delivery_id') }}"}
      - {name: source_line, description: "{{ doc('source_line') }}"}

  - name: slate_mask
    description: "One row per person in each instance: whether race may be shown today and, if not, why."
    config: {group: slate, meta: {protection: drops, looks_up: [person_possible_match]}}
    columns:
      - {name: instance, description: "{{ doc('slate_instance') }}"}
      - {name: person_id, description: "{{ doc('slate_person_id') }}"}
      - {name: person_uuid, description: "{{ doc('slate_person_uuid') }}"}
      - {name: race_release_date, description: "{{ doc('slate_person_release_date') }}"}
      - {name: mask_reason, description: "{{ doc('slate_mask_reason') }}"}
