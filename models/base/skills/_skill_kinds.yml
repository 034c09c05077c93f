# A column with a data_type is read from the file. The others are added by the hub, and listed to be described.
anchors:
  - &feed_id {name: feed_id, description: "{{ doc('feed_id') }}"}
  - &feed {name: feed, description: "{{ doc('feed') }}"}
  - &is_hidden {name: is_hidden, description: Whether the feed has been taken out of the configuration.}
  - &delivery_id {name: delivery_id, description: "The delivery; `diffusion_id_seq` in the ledger."}
  - &delivery_no {name: delivery_no, description: "{{ doc('delivery_no') }}"}
  - &source_file {name: source_file, description: The file that the row arrived in.}
  - &source_line {name: source_line, description: "{{ doc('source_line') }}"}
  - &record_key {name: record_key, description: "{{ doc('record_key') }}"}
  - &is_resent
    name: is_resent
    description: "Whether the file's previous version (under `replace`, the previous extract) had the same row."
  - &action_text {name: action_text, description: "{{ doc('as_delivered') }}"}
  - &origin_option {required: true, description: "The vocabulary that the skills belong to, such as ESCO."}

models:
  - name: bv_skills
    description: "One row per skill per release file, as delivered but for whitespace. A file is one release."
    config:
      meta:
        kind:
          name: skills
          key: [origin_key]
          history: true
          whole_file: true
          delta_column: action
          waits_for: [skills]
          check: [skills/standing.sql, skills/release.sql]
          on_retraction: [skills/standing.sql, skills/retraction.sql]
          options:
            origin: *origin_option
            release_dates: {type: dates, description: The day from which each release is valid.}
          lookalikes:
            - headers: [field, old value, new value, action]
              message: >-
                this is ESCO's list of changed fields, in which Removed removes a value and not the skill, so it is
                no delta. Deliver that version's full list of skills (such as skills_en.csv), which gives the same result.
    columns:
      - name: origin_key
        data_type: varchar
        description: "{{ doc('origin_key') }}"
        config: {meta: {required: true, aliases: [conceptUri]}}
      - name: name
        data_type: varchar
        description: "The skill's name. It may be empty where the skill is deleted."
        config: {meta: {required: true, single_spaced: true, aliases: [preferredLabel]}}
      - name: description
        data_type: varchar
        description: "{{ doc('skill_description') }}"
        config: {meta: {single_spaced: true}}
      - name: action
        data_type: varchar
        description: "`new`, `changed` or `deleted`. A file with this column is a delta; one without is a full release."
        config: {meta: {not_empty: true, values: [new, changed, deleted]}}
      - *action_text
      - {name: replaced_by, data_type: varchar, description: The key of the skill that takes a deleted skill's place.}
      - *feed_id
      - *feed
      - *is_hidden
      - *delivery_id
      - *delivery_no
      - *source_file
      - *source_line
      - *record_key
      - *is_resent

  - name: bv_skill_edits
    description: "One row per local change to a skill's wording, as delivered but for whitespace."
    config:
      meta:
        kind:
          name: skill_edits
          history: true
          whole_file: true
          after: [skills]
          waits_for: [skills]
          check: [skills/standing.sql, skills/edits.sql]
          on_retraction: [skills/standing.sql, skills/retraction.sql]
    columns:
      - name: origin
        data_type: varchar
        description: "{{ doc('origin') }}"
        config: {meta: {required: true, not_empty: true}}
      - name: origin_key
        data_type: varchar
        description: "{{ doc('origin_key') }}"
        config: {meta: {required: true, not_empty: true, aliases: [conceptUri]}}
      - name: name
        data_type: varchar
        description: The new name. Empty keeps the present one.
        config: {meta: {single_spaced: true, aliases: [preferredLabel]}}
      - name: description
        data_type: varchar
        description: The new description. Empty keeps the present one.
        config: {meta: {single_spaced: true}}
      - {name: edited_by, data_type: varchar, description: Who made the edit.}
      - *feed_id
      - *feed
      - *is_hidden
      - *delivery_id
      - *delivery_no
      - *source_file
      - *source_line
      - *record_key
      - *is_resent

  - name: bv_skill_mappings
    description: "One row per link between a skill and a job role, course, person or other target, per file, as delivered."
    config:
      meta:
        kind:
          name: skill_mappings
          key: [origin_key, target_id, release]
          history: true
          after: [skill_edits]
          check: [skills/standing.sql, skills/mappings.sql]
          options:
            origin: *origin_option
            target:
              required: true
              description: What the skills are mapped to.
              values: [job_role, training_element, trend, external_system, acquire, badge, person]
            release: {description: The release of rows that name none.}
    columns:
      - name: origin_key
        data_type: varchar
        description: "{{ doc('origin_key') }}"
        config: {meta: {required: true, aliases: [skillUri]}}
      - name: target_id
        data_type: varchar
        description: "{{ doc('target_id') }}"
        config: {meta: {required: true, aliases: [occupationUri]}}
      - name: release
        data_type: varchar
        description: "The release in which the mapping starts or ends. Empty means the feed's `release`, else the current one."
      - name: relation
        data_type: varchar
        description: "{{ doc('skill_relation') }}"
        config: {meta: {aliases: [relationType, level]}}
      - name: action
        data_type: varchar
        description: "`deleted` ends the mapping. Empty, `new` and `changed` all state it."
        config: {meta: {values: [new, changed, deleted]}}
      - *action_text
      - *feed_id
      - *feed
      - *is_hidden
      - *delivery_id
      - *delivery_no
      - *source_file
      - *source_line
      - *record_key
      - *is_resent
