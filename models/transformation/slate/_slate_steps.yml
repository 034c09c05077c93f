# `protection: drops` promises that a model passes no protected column on. Publishing relies on it.
models:
  - name: p_slate_feed
    description: "One row per Slate or release-date feed: its settings, its current extract and its last attempt."
    config: {materialized: table}
    columns:
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: feed, description: "{{ doc('feed') }}"}
      - {name: kind, description: "`slate_person`, `slate_application` or `race_release_dates`."}
      - {name: instance, description: "{{ doc('slate_instance') }}"}
      - {name: default_school, description: "The school of applications that name none."}
      - {name: is_pulled, description: "Whether the hub fetches it."}
      - {name: is_retired, description: "Whether the configuration marks it as retired."}
      - {name: open_columns, description: "The extra columns that anybody may see."}
      - {name: protected_columns, description: "The extra columns that are masked like race."}
      - name: extracted_at
        description: "The time of its current extract, in UTC. An unchanged pull or a file saved again counts."
      - name: attempted_at
        description: "When it was last pulled or its last file was saved, in UTC, whatever came of it."
      - {name: problem, description: "Why the last pull failed or the last file was rejected."}

  - name: p_slate_freshness
    description: "One row per Slate or release-date feed. While any is stale, everybody is masked."
    columns:
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: feed, description: "{{ doc('feed') }}"}
      - name: is_stale
        description: "Whether it has no accepted extract, or one over 48 hours older than the newest Slate extract or pull attempt."

  - name: p_slate_person
    description: One row per person in each instance. Race is not masked here.
    config: {group: slate, access: private}
    columns:
      - {name: instance, description: "{{ doc('slate_instance') }}"}
      - {name: person_id, description: "{{ doc('slate_person_id') }}"}
      - {name: first_name, description: "{{ doc('first_name') }}"}
      - {name: middle_name, description: "{{ doc('middle_name') }}"}
      - {name: last_name, description: "{{ doc('last_name') }}"}
      - {name: birth_date, description: "{{ doc('birth_date') }}"}
      - {name: birth_date_text, description: "{{ doc('as_delivered') }}"}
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
      - {name: delivery_place, description: "{{ doc('delivery_place') }}"}
      - {name: source_line, description: "{{ doc('source_line') }}"}

  - name: p_slate_identity
    description: One row per person in each instance, without race. This is what enters Core.Person.
    config: {group: slate, meta: {protection: drops}}
    columns:
      - {name: instance, description: "{{ doc('slate_instance') }}"}
      - {name: person_id, description: "{{ doc('slate_person_id') }}"}
      - {name: first_name, description: "{{ doc('first_name') }}"}
      - {name: middle_name, description: "{{ doc('middle_name') }}"}
      - {name: last_name, description: "{{ doc('last_name') }}"}
      - {name: birth_date, description: "{{ doc('birth_date') }}"}
      - {name: birth_date_text, description: "{{ doc('as_delivered') }}"}
      - {name: gender, description: "{{ doc('gender') }}"}
      - {name: email, description: "{{ doc('slate_email') }}"}
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: delivery_id, description: "{{ doc('delivery_id') }}"}
      - {name: delivery_place, description: "{{ doc('delivery_place') }}"}
      - {name: source_line, description: "{{ doc('source_line') }}"}

  - name: p_slate_application
    description: One row per application in each feed, with the release date of its school and term.
    config: {group: slate, access: private}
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

  - name: agg_slate_person_max_race_release_date
    description: One row per person who has applied, in each instance.
    config: {group: slate, meta: {protection: drops}}
    columns:
      - {name: instance, description: "{{ doc('slate_instance') }}"}
      - {name: person_id, description: "{{ doc('slate_person_id') }}"}
      - {name: max_race_release_date, description: "The latest known release date of the person's applications."}
      - {name: has_undated_application, description: "Whether any of them has no date."}

  - name: p_slate_rejected_word
    description: "One row per cell, and per word in a cell, of the person and application rows that could not be loaded."
    config: {group: slate, access: private}
    columns:
      - {name: kind, description: "The kind of feed."}
      - {name: instance, description: "{{ doc('slate_instance') }}"}
      - {name: word, description: "The text: perhaps a person's id or email address, perhaps a protected value."}
