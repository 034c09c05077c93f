anchors:
  - &snapshot_id {name: snapshot_id, data_type: uuid, description: "{{ doc('skill_snapshot_id') }}"}
  - &skill_id {name: skill_id, data_type: uuid, description: "{{ doc('skill_id') }}"}
  - &origin {name: origin, data_type: varchar, description: "{{ doc('origin') }}"}
  - &origin_key {name: origin_key, data_type: varchar, description: "{{ doc('origin_key') }}"}
  - &release_id {name: release_id, data_type: integer, description: "{{ doc('skill_release_id') }}"}
  - &release_name {name: release_name, data_type: varchar, description: "{{ doc('skill_release') }}"}
  - &revision {name: revision, data_type: integer, description: "{{ doc('skill_revision') }}"}
  - &change_type {name: change_type, data_type: varchar, description: "{{ doc('skill_change_type') }}"}
  - &status {name: status, data_type: varchar, description: "{{ doc('skill_status') }}"}
  - &name {name: name, data_type: varchar, description: "{{ doc('skill_name') }}"}
  - &description {name: description, data_type: varchar, description: "{{ doc('skill_description') }}"}
  - &replaced_by {name: replaced_by, data_type: varchar, description: "{{ doc('skill_replaced_by') }}"}
  - &edited_by {name: edited_by, data_type: varchar, description: "{{ doc('skill_edited_by') }}"}
  - &relation {name: relation, data_type: varchar, description: "{{ doc('skill_relation') }}"}

models:
  - name: skill
    description: |
      The skills as they stand now, local edits included: one row per skill that an origin has ever had.
      One that the origin has deleted is `inactive`, and keeps its last wording.

      ```sql
      select origin, name, description from interface.skill where status = 'active' order by origin, name
      ```
    columns:
      - *skill_id
      - *origin
      - *origin_key
      - *name
      - *description
      - *status
      - *release_name
      - *revision
      - *snapshot_id

  - name: skill_history
    description: |
      Any skill, or a whole release, as it was: one row per skill, release and revision.
      Revision 1 is the skill as the release arrived. `is_last_revision` picks it as the release ended, after local edits.

      ```sql
      select name, description from interface.skill_history
      where origin = 'Coaching' and release_name = 'v2' and is_last_revision and status = 'active'
      ```
    columns:
      - *snapshot_id
      - *skill_id
      - *origin
      - *origin_key
      - *release_id
      - *release_name
      - {name: valid_from, data_type: timestamp, description: "{{ doc('skill_valid_from') }}"}
      - {name: valid_to, data_type: timestamp, description: "{{ doc('skill_valid_to') }}"}
      - *revision
      - {name: is_last_revision, data_type: boolean, description: Whether no edit followed within this release.}
      - *change_type
      - *status
      - *name
      - *description
      - *replaced_by
      - *edited_by

  - name: skill_change
    description: |
      What changed in a release: one row per skill that it created, reworded, deleted or brought back, and one per local
      edit. Skills that stayed as they were, or stayed deleted, are left out.

      ```sql
      select change_type, name, previous_name from interface.skill_change where origin = 'Coaching' and release_name = 'v2'
      ```
    columns:
      - *snapshot_id
      - *skill_id
      - *origin
      - *origin_key
      - *release_id
      - *release_name
      - *revision
      - *change_type
      - *name
      - *description
      - {name: previous_name, data_type: varchar, description: The name before. Empty for a new skill.}
      - {name: previous_description, data_type: varchar, description: The description before.}
      - *replaced_by
      - *edited_by

  - name: job_role_skill
    description: |
      A job role's skills in any release: one row per job role, skill and release, as worded at the release's end.
      A skill is left out of the releases in which it is inactive.

      ```sql
      select name, relation from interface.job_role_skill where job_role_id = 'head-coach' and is_current_release
      ```
    columns:
      - {name: job_role_id, data_type: varchar, description: "The job role, by the id that the mapping file gave it."}
      - *origin
      - *release_id
      - *release_name
      - {name: is_current_release, data_type: boolean, description: "Whether this is the origin's latest release."}
      - *skill_id
      - *origin_key
      - *name
      - *description
      - *relation
      - *snapshot_id

  - name: person_skill
    description: |
      What a person earned, as it was worded then: one row per person, skill and release in which it was earned.
      No later release or edit changes `name` or `description`.

      ```sql
      select name, release_name, current_name from interface.person_skill where person_id = 'C-104'
      ```
    columns:
      - {name: person_id, data_type: varchar, description: "The person, by the id that the mapping file gave them."}
      - *origin
      - *release_id
      - *release_name
      - *revision
      - *skill_id
      - *origin_key
      - *name
      - *description
      - *relation
      - {name: current_name, data_type: varchar, description: What the skill is called now.}
      - {name: current_status, data_type: varchar, description: "Whether it is `active` or `inactive` now."}
      - {name: is_reworded_since, data_type: boolean, description: Whether its name or description is different now.}
      - *snapshot_id

  - name: skill_origin_summary
    description: |
      One row per origin, with how many skills and mappings it has.
      Carried mappings are those that hold now, for active skills; badges and people count all that was ever earned.

      ```sql
      select origin, current_release, active_skills, job_role_mappings from interface.skill_origin_summary
      ```
    columns:
      - *origin
      - {name: releases, data_type: bigint, description: How many releases were imported.}
      - {name: current_release, data_type: varchar, description: The name of the latest.}
      - {name: active_skills, data_type: bigint, description: How many skills it has now.}
      - {name: inactive_skills, data_type: bigint, description: How many it has deleted.}
      - {name: job_role_mappings, data_type: bigint, description: Mappings to job roles.}
      - name: training_element_mappings
        data_type: bigint
        description: Mappings to courses and other training elements.
      - {name: trend_mappings, data_type: bigint, description: Mappings to trends.}
      - {name: external_system_mappings, data_type: bigint, description: Mappings to entries of external systems.}
      - {name: acquire_mappings, data_type: bigint, description: Mappings to ways to acquire a skill.}
      - {name: badge_mappings, data_type: bigint, description: Skills that badges stand for.}
      - {name: person_mappings, data_type: bigint, description: Skills that people have earned.}
