groups:
  - name: slate
    description: The models that hold race without its mask, and those that may read them.
    owner: {name: Admissions data stewards}

# A column with a data_type is read from the file. The others are added by the hub, and listed to be described.
anchors:
  - &feed_id {name: feed_id, description: "{{ doc('feed_id') }}"}
  - &feed {name: feed, description: "{{ doc('feed') }}"}
  - &delivery_id {name: delivery_id, description: "{{ doc('delivery_id') }}"}
  - &delivery_place {name: delivery_place, description: "{{ doc('delivery_place') }}"}
  - &source_file {name: source_file, description: "{{ doc('source_file') }}"}
  - &source_line {name: source_line, description: "{{ doc('source_line') }}"}
  - &record_key {name: record_key, description: "{{ doc('record_key') }}"}
  - &extra {name: extra, description: "{{ doc('slate_delivered_extra') }}"}
  - &retired
    type: boolean
    description: The feed is no longer pulled or refreshed. Its last extract stays, and masks nobody by its age.
  - &extra_columns
    type: mapping
    values: [open, protected]
    description: More of the query's fields to carry in `extra`. Protected ones are masked like race.

models:
  - name: bv_slate_person
    description: "One row per person in each Slate instance, as delivered. Race is not masked here."
    config:
      group: slate
      access: private
      meta:
        kind:
          name: slate_person
          key: [person_id]
          mode: replace
          extra: {option: extra_columns}
          options:
            instance: {required: true, unique: true, description: "The Slate instance's short name, such as tuf."}
            retired: *retired
            extra_columns: *extra_columns
    columns:
      - {name: person_id, data_type: varchar, description: "{{ doc('slate_person_id') }}", config: {meta: {required: true}}}
      - name: first_name
        data_type: varchar
        description: "{{ doc('first_name') }}"
        config: {meta: {aliases: [first, given name]}}
      - {name: middle_name, data_type: varchar, description: "{{ doc('middle_name') }}", config: {meta: {aliases: [middle]}}}
      - name: last_name
        data_type: varchar
        description: "{{ doc('last_name') }}"
        config: {meta: {aliases: [last, surname, family name]}}
      - name: birth_date
        data_type: date
        description: "{{ doc('birth_date') }}"
        config: {meta: {past: true, aliases: [dob, date of birth]}}
      - {name: birth_date_text, description: "{{ doc('as_delivered') }}"}
      - {name: gender, data_type: varchar, description: "{{ doc('gender') }}", config: {meta: {aliases: [sex]}}}
      - name: email
        data_type: varchar
        description: "{{ doc('slate_email') }}"
        config: {meta: {decisive: true, aliases: [email address]}}
      - name: citizenship
        data_type: varchar
        description: "{{ doc('slate_citizenship') }}"
        config: {meta: {aliases: [primary citizenship]}}
      - {name: race, data_type: varchar, description: "{{ doc('slate_race') }}", config: {meta: {protected: true}}}
      - {name: hispanic, data_type: boolean, description: "{{ doc('slate_hispanic') }}", config: {meta: {protected: true}}}
      - {name: hispanic_text, description: "{{ doc('as_delivered') }}"}
      - name: ipeds_classification
        data_type: varchar
        description: "{{ doc('slate_ipeds') }}"
        config: {meta: {protected: true, aliases: [ipeds]}}
      - *extra
      - *feed_id
      - *feed
      - *delivery_id
      - *delivery_place
      - *source_file
      - *source_line
      - *record_key

  - name: bv_slate_application
    description: "One row per application in each Slate feed, as delivered. Protected extra columns are not masked here."
    config:
      group: slate
      access: private
      meta:
        kind:
          name: slate_application
          key: [application_id]
          mode: replace
          extra: {option: extra_columns}
          options:
            instance: {required: true, description: "The Slate instance's short name, such as tuf."}
            school: {description: "The school of rows that name none. By default, the instance."}
            retired: *retired
            extra_columns: *extra_columns
    columns:
      - name: application_id
        data_type: varchar
        description: "{{ doc('slate_application_id') }}"
        config: {meta: {required: true, aliases: [app id]}}
      - name: person_id
        data_type: varchar
        description: "{{ doc('slate_person_id') }}"
        config: {meta: {required: true, not_empty: true, decisive: true}}
      - name: term
        data_type: varchar
        description: "{{ doc('slate_term') }}"
        config: {meta: {required: true, decisive: true, aliases: [entry term]}}
      - name: school
        data_type: varchar
        description: "The school applied to, if the query says."
        config: {meta: {decisive: true}}
      - {name: program, data_type: varchar, description: "{{ doc('slate_program') }}"}
      - {name: round, data_type: varchar, description: "{{ doc('slate_round') }}"}
      - name: status
        data_type: varchar
        description: "{{ doc('slate_status') }}"
        config: {meta: {aliases: [application status]}}
      - {name: decision, data_type: varchar, description: "{{ doc('slate_decision') }}"}
      - name: submitted_date
        data_type: date
        description: "{{ doc('slate_submitted_date') }}"
        config: {meta: {aliases: [submitted]}}
      - {name: submitted_date_text, description: "{{ doc('as_delivered') }}"}
      - *extra
      - *feed_id
      - *feed
      - *delivery_id
      - *delivery_place
      - *source_file
      - *source_line
      - *record_key

  - name: bv_box_slate_race_release_dates
    description: "One row per line of the release-date workbook, as delivered. A term may have several."
    config:
      meta:
        # No key: of two lines for one term the later date counts, whichever comes last.
        kind:
          name: race_release_dates
          mode: replace
          sheet: race-release-dates
          options: {retired: *retired}
    columns:
      - {name: school, data_type: varchar, description: "The school, or a pattern with `*`.", config: {meta: {required: true}}}
      - name: term
        data_type: varchar
        description: "The term, or a pattern such as `*2019*`."
        config: {meta: {required: true}}
      - name: release_date
        data_type: date
        description: "The term's start, from which race may be shown. Empty while it is not decided."
        config: {meta: {required: true, aliases: [race release date]}}
      - {name: release_date_text, description: "{{ doc('as_delivered') }}"}
      - *feed_id
      - *feed
      - *delivery_id
      - *delivery_place
      - *source_file
      - *source_line
      - *record_key

  - name: bv_slate_rejected_row
    description: "One row per row of the current Slate extracts and release dates that could not be loaded."
    config: {group: slate, access: private}
    columns:
      - *feed_id
      - {name: kind, description: The kind of feed.}
      - {name: instance, description: "{{ doc('slate_instance') }}"}
      - {name: record_key, description: "The row's own id, if that could be read."}
      - {name: cells, description: "Its cells. They may have slipped, so any of them may be protected."}
