models:
  - name: slate_person
    description: |
      The people in every Slate instance. One row per instance and person_id: somebody who is known to two schools has
      two rows, with one person_uuid.

      Race is hidden from anybody in a current or future admission cycle, so that it cannot sway a decision. It shows
      only once the latest term that the person applied for, at any school, has started. Where that is in doubt, it
      stays hidden, and mask_reason says why. Count the masked rows beside any breakdown by race.

      ```sql
      select instance, if(race_masked, '(masked)', ipeds_classification) as category, count(*) as people
      from interface.slate_person
      group by all
      order by all
      ```
    config: {group: slate, meta: {protection: masks}}
    columns:
      - {name: instance, data_type: varchar, description: "{{ doc('slate_instance') }}"}
      - {name: person_id, data_type: varchar, description: "{{ doc('slate_person_id') }}"}
      - {name: first_name, data_type: varchar, description: "{{ doc('first_name') }}"}
      - {name: middle_name, data_type: varchar, description: "{{ doc('middle_name') }}"}
      - {name: last_name, data_type: varchar, description: "{{ doc('last_name') }}"}
      - {name: birth_date, data_type: date, description: "{{ doc('birth_date') }}"}
      - {name: gender, data_type: varchar, description: "{{ doc('gender') }}"}
      - {name: email, data_type: varchar, description: "{{ doc('slate_email') }}"}
      - {name: citizenship, data_type: varchar, description: "{{ doc('slate_citizenship') }}"}
      - {name: race, data_type: varchar, description: "{{ doc('slate_race') }}"}
      - {name: hispanic, data_type: boolean, description: "{{ doc('slate_hispanic') }}"}
      - {name: ipeds_classification, data_type: varchar, description: "{{ doc('slate_ipeds') }}"}
      - {name: extra, data_type: json, description: "{{ doc('slate_extra') }}"}
      - {name: person_uuid, data_type: uuid, description: "{{ doc('slate_person_uuid') }}"}
      - {name: race_release_date, data_type: date, description: "{{ doc('slate_person_release_date') }}"}
      - name: race_masked
        data_type: boolean
        description: "Whether race, hispanic, ipeds_classification and protected extras are hidden."
      - {name: mask_reason, data_type: varchar, description: "{{ doc('slate_mask_reason') }}"}
      - {name: delivery_id, data_type: uuid, description: "{{ doc('delivery_id') }}"}
      - {name: source_line, data_type: bigint, description: "{{ doc('source_line') }}"}

  - name: slate_application
    description: |
      The applications in every Slate instance. One row per application; join to slate_person on both instance and
      person_id.

      ```sql
      select school, term, count(*) as applications, count(*) filter (decision = 'Admit') as admitted
      from interface.slate_application
      group by all
      order by all
      ```
    config: {group: slate, meta: {protection: masks}}
    columns:
      - {name: instance, data_type: varchar, description: "{{ doc('slate_instance') }}"}
      - {name: application_id, data_type: varchar, description: "{{ doc('slate_application_id') }}"}
      - {name: person_id, data_type: varchar, description: "{{ doc('slate_person_id') }}"}
      - {name: term, data_type: varchar, description: "{{ doc('slate_term') }}"}
      - {name: school, data_type: varchar, description: "{{ doc('slate_school') }}"}
      - {name: program, data_type: varchar, description: "{{ doc('slate_program') }}"}
      - {name: round, data_type: varchar, description: "{{ doc('slate_round') }}"}
      - {name: status, data_type: varchar, description: "{{ doc('slate_status') }}"}
      - {name: decision, data_type: varchar, description: "{{ doc('slate_decision') }}"}
      - {name: submitted_date, data_type: date, description: "{{ doc('slate_submitted_date') }}"}
      - {name: extra, data_type: json, description: "{{ doc('slate_extra') }}"}
      - {name: race_release_date, data_type: date, description: "{{ doc('slate_term_release_date') }}"}
      - {name: delivery_id, data_type: uuid, description: "{{ doc('delivery_id') }}"}
      - {name: source_line, data_type: bigint, description: "{{ doc('source_line') }}"}

  - name: slate_refresh
    description: |
      How fresh the admissions data is. One row per Slate or release-date feed. When a refresh fails, the last good
      data stays, and last_success says how old it is.

      ```sql
      select feed, last_success, problem from interface.slate_refresh order by last_success nulls first
      ```
    config: {group: slate, meta: {protection: drops}}
    columns:
      - {name: feed, data_type: varchar, description: "The feed's name."}
      - {name: kind, data_type: varchar, description: "`slate_person`, `slate_application` or `race_release_dates`."}
      - {name: instance, data_type: varchar, description: "{{ doc('slate_instance') }}"}
      - name: last_attempt
        data_type: timestamp
        description: "When it was last pulled or its last file was saved, in UTC, whatever came of it."
      - name: last_success
        data_type: timestamp
        description: "The time of its current extract, in UTC. An unchanged pull or a file saved again counts."
      - {name: rows, data_type: bigint, quote: true, description: "How many records it has now."}
      - {name: problem, data_type: varchar, description: "Why the last pull failed or the last file was rejected."}
      - name: is_stale
        data_type: boolean
        description: "Whether it has no accepted extract, or one over 48 hours older than the newest Slate extract or pull attempt."
      - {name: is_retired, data_type: boolean, description: "Whether the configuration marks it as retired."}

unit_tests:
  - name: protected_columns_are_empty_unless_the_mask_releases_them
    model: slate_person
    given:
      - input: ref('u_slate_person')
        format: csv
        rows: |
          instance,person_id,race,hispanic,ipeds_classification,open_extra,protected_extra
          tuf,shown,Asian,true,Hispanic,{gpa=4},{tribe=Osage}
          tuf,masked,Asian,true,Hispanic,{gpa=4},{tribe=Osage}
          tuf,unjudged,Asian,true,Hispanic,{},{tribe=Osage}
      - input: ref('slate_mask')
        rows:
          - {instance: tuf, person_id: shown}
          - {instance: tuf, person_id: masked, mask_reason: undated_term}
    expect:
      format: csv
      rows: |
        person_id,race_masked,race,hispanic,ipeds_classification,extra
        shown,false,Asian,true,Hispanic,"{""gpa"":""4"",""tribe"":""Osage""}"
        masked,true,,,,"{""gpa"":""4""}"
        unjudged,true,,,,
