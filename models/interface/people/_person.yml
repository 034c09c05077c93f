models:
  - name: person
    description: |
      One row per human being, however often they were typed in. Count these rows to count people.

      Each field takes the value that most of the person's records give, and the newest on a tie. Placeholders such as
      Unknown are left out, and a stated birthday beats an estimated one. The program is that of the newest record.

      ```sql
      select program, count(*) as people from interface.person group by program order by people desc
      ```
    config: {materialized: view}
    columns:
      - name: person_uuid
        data_type: uuid
        description: "{{ doc('person_uuid') }}"
        data_tests: [unique]
      - {name: first_name, data_type: varchar, description: "{{ doc('first_name') }}"}
      - {name: middle_name, data_type: varchar, description: "{{ doc('middle_name') }}"}
      - {name: last_name, data_type: varchar, description: "{{ doc('last_name') }}"}
      - {name: birth_date, data_type: date, description: "{{ doc('birth_date') }}"}
      - {name: is_birth_date_estimated, data_type: boolean, description: "Whether the birth date is marked as a guess, or is 1 January."}
      - {name: gender, data_type: varchar, description: "Male, Female, or the source's own word; empty when unknown."}
      - {name: program_uuid, data_type: uuid, description: "{{ doc('program_uuid') }}"}
      - {name: program, data_type: varchar, description: "{{ doc('program_name') }}"}
      - {name: region, data_type: varchar, description: "{{ doc('region') }}"}
      - {name: record_count, data_type: bigint, description: "How many records of Core.Person are this person."}
