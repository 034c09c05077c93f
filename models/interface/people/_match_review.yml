models:
  - name: match_review
    description: |
      One row per pair of records that a steward should look at: the probability that they are one person is between
      0.1 and 0.9. Answer with a row in a `match_decisions` feed, and the pair leaves this list at the next run.

      ```sql
      select left_first_name, left_last_name, right_first_name, right_last_name, probability
      from interface.match_review order by probability desc
      ```
    config: {materialized: view}
    columns:
      - {name: left_feed, data_type: varchar, description: "The feed of the left record."}
      - {name: left_record_id, data_type: varchar, description: "Its key in that feed, as a decision names it."}
      - {name: left_person_id, data_type: bigint, description: "Its PersonId in Core.Person."}
      - {name: left_person_uuid, data_type: uuid, description: "The person that it now belongs to."}
      - {name: left_first_name, data_type: varchar, description: "Its given name."}
      - {name: left_last_name, data_type: varchar, description: "Its family name."}
      - {name: left_birth_date, data_type: varchar, description: "Its birth date."}
      - {name: left_gender, data_type: varchar, description: "Its gender."}
      - {name: left_program, data_type: varchar, description: "Its program."}
      - {name: right_feed, data_type: varchar, description: "The feed of the right record."}
      - {name: right_record_id, data_type: varchar, description: "Its key in that feed, as a decision names it."}
      - {name: right_person_id, data_type: bigint, description: "Its PersonId in Core.Person."}
      - {name: right_person_uuid, data_type: uuid, description: "The person that it now belongs to."}
      - {name: right_first_name, data_type: varchar, description: "Its given name."}
      - {name: right_last_name, data_type: varchar, description: "Its family name."}
      - {name: right_birth_date, data_type: varchar, description: "Its birth date."}
      - {name: right_gender, data_type: varchar, description: "Its gender."}
      - {name: right_program, data_type: varchar, description: "Its program."}
      - {name: probability, data_type: double, description: "{{ doc('match_probability') }}"}
      - {name: is_joined, data_type: boolean, description: "Whether they are now counted as one person."}
      - {name: first_name_evidence, data_type: varchar, description: "{{ doc('match_evidence') }}"}
      - {name: first_name_weight, data_type: double, description: "{{ doc('match_weight') }}"}
      - {name: last_name_evidence, data_type: varchar, description: "{{ doc('match_evidence') }}"}
      - {name: last_name_weight, data_type: double, description: "{{ doc('match_weight') }}"}
      - {name: birth_date_evidence, data_type: varchar, description: "{{ doc('match_evidence') }}"}
      - {name: birth_date_weight, data_type: double, description: "{{ doc('match_weight') }}"}
      - {name: gender_evidence, data_type: varchar, description: "{{ doc('match_evidence') }}"}
      - {name: gender_weight, data_type: double, description: "{{ doc('match_weight') }}"}
      - {name: program_evidence, data_type: varchar, description: "{{ doc('match_evidence') }}"}
      - {name: program_weight, data_type: double, description: "{{ doc('match_weight') }}"}
