sources:
  - name: state
    description: What the hub keeps between runs.
    tables:
      - {name: skill_snapshot, description: "The snapshots stored so far, which the next ones continue."}

models:
  - name: skill_snapshot_due
    description: |
      The snapshots that the releases and edits since the last run add: one row per skill, release and revision.
      It is empty once they are stored. The rules of skill history are here.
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

  - name: skill_mapping_file
    description: "One row per delivery of mappings, with the feed's options at the time."
    config: {materialized: ephemeral}
    columns:
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: delivery_no, description: "{{ doc('delivery_no') }}"}
      - {name: origin, description: "{{ doc('origin') }}"}
      - {name: target, description: "{{ doc('mapping_target') }}"}
      - {name: release_name, description: "The feed's `release`, if it has one."}
      - {name: replaced_in, description: "The feed's next extract, under `replace`."}
      - {name: is_latest, description: Whether no later version or extract has followed it.}
      - {name: is_pinned, description: Whether its mappings keep the snapshot that was earned.}
      - {name: release_id, description: The release of its rows that name none. Empty while that release is unknown.}

  - name: skill_mapping_row
    description: "One row per delivered row of mappings, placed in the history of its skill."
    config: {materialized: ephemeral}
    columns:
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: delivery_no, description: "{{ doc('delivery_no') }}"}
      - {name: delivery_id, description: The delivery.}
      - {name: source_line, description: "{{ doc('source_line') }}"}
      - name: is_resent
        description: "Whether the file's previous version had the same row, so that it says nothing new."
      - {name: target, description: "{{ doc('mapping_target') }}"}
      - {name: is_pinned, description: Whether it keeps the snapshot that was earned.}
      - {name: origin, description: "{{ doc('origin') }}"}
      - {name: origin_key, description: "{{ doc('origin_key') }}"}
      - {name: target_id, description: "{{ doc('target_id') }}"}
      - {name: relation, description: "{{ doc('skill_relation') }}"}
      - {name: says, description: "That the mapping `holds` or `ends`; or `unreadable`."}
      - {name: release_name, description: The release that the row or its feed names.}
      - name: release_id
        description: "That release, else the one that was current when the row arrived. Empty while it is unknown."
      - {name: sck_id, description: The skill. Empty while it is unknown.}
      - {name: first_release_id, description: The release that created the skill.}
      - {name: start_release_id, description: "The later of its release and the skill's first."}
      - {name: starts_at, description: The turn of the snapshot at which the mapping starts.}

  - name: skill_mapping_carried
    description: "One row per stretch of a skill's history for which a carried mapping holds. Stretches never overlap."
    config: {materialized: ephemeral}
    columns:
      - {name: target, description: "{{ doc('mapping_target') }}"}
      - {name: sck_id, description: "{{ doc('skill_id') }}"}
      - {name: target_id, description: "{{ doc('target_id') }}"}
      - {name: relation, description: "{{ doc('skill_relation') }}"}
      - {name: delivery_no, description: "{{ doc('delivery_no') }}"}
      - {name: delivery_id, description: The delivery that stated the mapping.}
      - {name: source_line, description: "{{ doc('source_line') }}"}
      - {name: hops, description: "How many replacements it has passed through, up to 10. The skill's own has 0."}
      - name: starts_at
        description: "The turn of the first snapshot that it holds for. A turn is a release and a revision, as one number."
      - {name: ends_at, description: The first turn at which it no longer holds.}

  - name: skill_mapping
    description: |
      Every mapping, stored once with the stretch of its skill's history that it holds for, so a release copies none.
      The mapping tables of RefDef unfold it by snapshot. A delivered row that cannot be applied is here with the reason.
    config:
      materialized: cached
      meta:
        watches: >
          select row(
            (select (count(*), max(delivery_no)) from state.skill_snapshot),
            list((delivery_no, is_configured) order by delivery_no)
          )::varchar
          from ledger.history inner join ledger.feed using (feed_id)
          where history.kind in ('skills', 'skill_edits', 'skill_mappings')
    columns:
      - {name: target, description: "{{ doc('mapping_target') }}"}
      - {name: sck_id, description: "{{ doc('skill_id') }}"}
      - {name: target_id, description: "{{ doc('target_id') }}"}
      - {name: relation, description: "{{ doc('skill_relation') }}"}
      - {name: delivery_no, description: "{{ doc('delivery_no') }}"}
      - {name: delivery_id, description: The delivery that stated the mapping.}
      - {name: source_line, description: "{{ doc('source_line') }}"}
      - {name: hops, description: "How many replacements it has passed through, up to 10. The skill's own has 0."}
      - name: starts_at
        description: "The turn of the first snapshot that it holds for. A turn is a release and a revision, as one number."
      - {name: ends_at, description: The first turn at which it no longer holds.}
      - {name: not_applied_because, description: Why the row is not applied. It then has no skill and no stretch.}
      - {name: not_applied_key, description: The skill that such a row names.}
      - {name: not_applied_release, description: The release that such a row names.}
