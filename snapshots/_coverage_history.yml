snapshots:
  - name: coverage_history
    description: The durable store of coverage revisions. Read Datahub.FeedCoverageRevision.
    config:
      schema: state
      unique_key: [source_feed, data_kind]
      strategy: check
      check_cols: [data_from, complete_until, settled_until, rule]
      hard_deletes: invalidate
    columns:
      - {name: feed_id, description: "{{ doc('feed_id') }}"}
      - {name: source_feed, description: "{{ doc('source_feed') }}"}
      - {name: data_kind, description: "{{ doc('data_kind') }}"}
      - {name: data_from, description: "{{ doc('data_from') }}"}
      - {name: complete_until, description: "{{ doc('complete_until') }}"}
      - {name: settled_until, description: "{{ doc('settled_until') }}"}
      - {name: rule, description: "{{ doc('coverage_rule') }}"}
      - {name: computed_in, description: "{{ doc('computed_in') }}"}
      - {name: dbt_scd_id, description: "This revision's id."}
      - {name: dbt_updated_at, description: "When this revision was made, in UTC."}
      - {name: dbt_valid_from, description: The same moment.}
      - {name: dbt_valid_to, description: When the next revision replaced it. Empty for the current one.}
