models:
  - name: p_skill_release
    description: "One row per release that was imported, also from feeds that are now hidden."
    columns:
      - {name: release_id, description: "{{ doc('skill_release_id') }}"}
      - {name: origin, description: "{{ doc('origin') }}"}
      - {name: release_name, description: "{{ doc('skill_release') }}"}
      - {name: is_full, description: "True for a full release, false for a delta."}
      - {name: imported_at, description: "When it was read, in UTC."}
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: delivery_id, description: The delivery that brought it.}
