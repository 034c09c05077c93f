anchors:
  - &year {name: year, data_type: integer, description: "The calendar year of the event. Empty if the event has no date."}
  - &program_uuid {name: program_uuid, data_type: uuid, description: "The program's id, the same for all of its spellings."}

models:
  - name: participation
    description: |
      One row per person, year, program, role and discipline, for sport and health alike. Scratched entries are left out.
      A person has as many rows as things that they did, so count `distinct person_uuid`, or read people_served.

      ```sql
      select discipline, count(distinct person_uuid) as people
      from interface.participation where year = 2026 group by discipline
      ```
    columns:
      - name: person_uuid
        data_type: uuid
        description: The person; see interface.person.
        constraints: [{type: not_null}]
      - *year
      - *program_uuid
      - {name: program, data_type: varchar, description: The program that the person took part for.}
      - {name: region, data_type: varchar, description: "{{ doc('region') }}"}
      - {name: role, data_type: varchar, description: "What the person did, such as Athlete or Coach."}
      - {name: discipline, data_type: varchar, description: "{{ doc('discipline') }}"}
      - {name: discipline_type, data_type: varchar, description: "`sport` or `health`."}

  - name: people_served
    description: |
      How many different people took part, by year and role, at three levels: each program, each region, and overall.
      Never add these rows up: somebody who is in two programs or two roles counts in each, and once in the level above.

      ```sql
      select year, people from interface.people_served where level = 'overall' and role = 'All roles'
      ```
    columns:
      - {name: level, data_type: varchar, description: "`program`, `region` or `overall`."}
      - *year
      - {name: region, data_type: varchar, description: "The region. Empty at the overall level, and where none is known."}
      - *program_uuid
      - {name: program, data_type: varchar, description: "The program. Empty at the other levels, and where none is known."}
      - {name: role, data_type: varchar, description: "A role, such as Athlete; or `All roles`."}
      - {name: people, data_type: bigint, description: How many different people.}

unit_tests:
  - name: a_person_in_two_programs_and_roles_counts_once_at_each_level
    model: people_served
    given:
      - input: ref('participation')
        format: csv
        rows: |
          person_uuid,year,region,program_uuid,program,role
          00000000-0000-0000-0000-000000000001,2026,North,00000000-0000-0000-0000-00000000000a,Iowa,Athlete
          00000000-0000-0000-0000-000000000001,2026,North,00000000-0000-0000-0000-00000000000b,Ohio,Coach
          00000000-0000-0000-0000-000000000002,2026,North,00000000-0000-0000-0000-00000000000b,Ohio,Coach
    expect:
      format: csv
      rows: |
        level,region,program,role,people
        program,North,Iowa,Athlete,1
        program,North,Iowa,All roles,1
        program,North,Ohio,Coach,2
        program,North,Ohio,All roles,2
        region,North,,Athlete,1
        region,North,,Coach,2
        region,North,,All roles,2
        overall,,,Athlete,1
        overall,,,Coach,2
        overall,,,All roles,2
