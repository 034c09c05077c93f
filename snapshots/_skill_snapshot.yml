snapshots:
  - name: skill_snapshot
    description: |
      The durable store of RefDef.SCKSnapshot. Its id stands for a skill, a release and a revision, so rows are only ever
      added, and one run can add several releases. Only `corehub retract` removes any.
    config: {schema: state, unique_key: id, strategy: timestamp, updated_at: created_at}
    columns:
      - {name: id, description: "The snapshot's id."}
      - {name: sck_id, description: "{{ doc('skill_id') }}"}
      - {name: origin, description: "{{ doc('origin') }}"}
      - {name: origin_key, description: "{{ doc('origin_key') }}"}
      - {name: release_id, description: "{{ doc('skill_release_id') }}"}
      - {name: revision, description: "{{ doc('skill_revision') }}"}
      - {name: change_type, description: "{{ doc('skill_change_type') }}"}
      - {name: is_active, description: False while the origin has the skill deleted.}
      - {name: name, description: "{{ doc('skill_name') }}"}
      - {name: description, description: "{{ doc('skill_description') }}"}
      - {name: payload_json, description: "{{ doc('skill_payload') }}"}
      - {name: attr_hash, description: "{{ doc('skill_hash') }}"}
      - name: origin_hash
        description: "The hash of the origin's own last wording, which tells whether an edit survives a release."
      - {name: replaced_by, description: "{{ doc('skill_replaced_by') }}"}
      - {name: edited_by, description: "{{ doc('skill_edited_by') }}"}
      - {name: delivery_no, description: The release or file of edits that made the snapshot.}
      - {name: source_line, description: Its line in that file. Empty if the file does not mention the skill.}
      - {name: created_at, description: "When that file was read, in UTC."}
      - {name: dbt_scd_id, description: "dbt's own id for the row."}
      - {name: dbt_updated_at, description: The same as created_at.}
      - {name: dbt_valid_from, description: The same as created_at.}
      - {name: dbt_valid_to, description: "Always empty, as no row is ever superseded."}
