models:
  - name: refdef_release
    description: "One row per release of an origin's skills."
    config: {alias: RefDefRelease}
    columns:
      - {name: id, description: "The release's id. A later release has a higher one."}
      - {name: releaseName, description: "{{ doc('skill_release') }}"}
      - {name: origin, description: "{{ doc('origin') }}"}
      - {name: validFrom, description: "{{ doc('skill_valid_from') }}"}
      - {name: validTo, description: "{{ doc('skill_valid_to') }}"}
      - {name: importedAt, description: "When it was read, in UTC."}
      - {name: DeliveryId, description: The delivery that brought it.}

  - name: refdef_sck
    description: "One row per skill, competence or knowledge that an origin has ever had, as it stands now."
    config: {alias: SCK}
    columns:
      - {name: id, description: "The skill's id, the same in every release."}
      - {name: origin, description: "{{ doc('origin') }}"}
      - {name: originKey, description: "{{ doc('origin_key') }}"}
      - {name: name, description: "{{ doc('skill_name') }}"}
      - {name: description, description: "{{ doc('skill_description') }}"}
      - {name: status, description: "{{ doc('skill_status') }}"}
      - {name: currentSnapshotId, description: Its latest snapshot.}
      - {name: DeliveryId, description: The release or file of edits that made that snapshot.}
      - {name: SourceLine, description: Its line in that file. Empty if the file does not mention the skill.}

  - name: refdef_sck_snapshot
    description: |
      One row per skill, release and revision: exactly what the skill said then. Every skill that an origin has ever had
      has revision 1 in each later release, and each local edit adds one. Short of a retraction, no row ever changes.
    config: {alias: SCKSnapshot}
    columns:
      - {name: id, description: "The snapshot's id."}
      - {name: sckId, description: "{{ doc('skill_id') }}"}
      - {name: refDefReleaseId, description: "{{ doc('skill_release_id') }}"}
      - {name: revision, description: "{{ doc('skill_revision') }}"}
      - {name: changeType, description: "{{ doc('skill_change_type') }}"}
      - {name: attrHash, description: "{{ doc('skill_hash') }}"}
      - {name: payloadJson, description: "{{ doc('skill_payload') }}"}
      - {name: createdAt, description: "When its release or edit was read, in UTC."}
      - {name: replacedBy, description: "{{ doc('skill_replaced_by') }}"}
      - {name: editedBy, description: "{{ doc('skill_edited_by') }}"}
      - {name: DeliveryId, description: The release or file of edits that made it.}
      - {name: SourceLine, description: Its line in that file. Empty if the file does not mention the skill.}

  - name: refdef_sck_to_job_role
    description: "One row per job role and snapshot. {{ doc('carried_mapping') }}"
    config: {alias: SCKToJobRole}
    columns: &mapping_columns
      - {name: id, description: "The row's id, which never changes."}
      - {name: sckId, description: "{{ doc('skill_id') }}"}
      - {name: sckSnapshotId, description: "{{ doc('skill_snapshot_id') }}"}
      - {name: targetId, description: "{{ doc('target_id') }}"}
      - {name: relation, description: "{{ doc('skill_relation') }}"}
      - {name: DeliveryId, description: The delivery that stated the mapping.}
      - {name: SourceLine, description: "{{ doc('source_line') }}"}

  - name: refdef_sck_to_training_element
    description: "One row per course or other training element and snapshot. {{ doc('carried_mapping') }}"
    config: {alias: SCKToTrainingElement}
    columns: *mapping_columns

  - name: refdef_sck_to_trend
    description: "One row per trend and snapshot. {{ doc('carried_mapping') }}"
    config: {alias: SCKToTrend}
    columns: *mapping_columns

  - name: refdef_sck_to_external_system
    description: "One row per entry of an external system and snapshot. {{ doc('carried_mapping') }}"
    config: {alias: SCKToExternalSystem}
    columns: *mapping_columns

  - name: refdef_sck_to_acquire
    description: "One row per way to acquire the skill and snapshot. {{ doc('carried_mapping') }}"
    config: {alias: SCKToAcquire}
    columns: *mapping_columns

  - name: refdef_badge
    description: "One row per badge, skill and release in which it was earned. {{ doc('pinned_mapping') }}"
    config: {alias: Badge}
    columns: *mapping_columns

  - name: refdef_sck_to_person
    description: "One row per person, skill and release in which it was earned. {{ doc('pinned_mapping') }}"
    config: {alias: SCKToPerson}
    columns: *mapping_columns
