anchors:
  - &id {name: id, description: "This revision's id."}
  - &feed_id {name: feed_id, description: "{{ doc('feed_id') }}"}
  - &source_feed {name: source_feed, description: "{{ doc('source_feed') }}"}
  - &data_kind {name: data_kind, description: "{{ doc('data_kind') }}"}
  - &data_from {name: data_from, description: "{{ doc('data_from') }}"}
  - &complete_until {name: complete_until, description: "{{ doc('complete_until') }}"}
  - &settled_until {name: settled_until, description: "{{ doc('settled_until') }}"}
  - &rule {name: rule, description: "{{ doc('coverage_rule') }}"}
  - &computed_in {name: computed_in, description: "{{ doc('computed_in') }}"}
  - &revision {name: revision, description: "1 at first, and one more for each change."}
  - &created_at {name: created_at, description: "When this revision was made, in UTC."}

models:
  - name: covering_delivery
    description: "One row per delivery that was not retracted, with what it says about its feed's coverage. Times are UTC."
    columns:
      - *feed_id
      - {name: delivery_no, description: "The delivery's number, in order of arrival."}
      - {name: file_name, description: "The file's name."}
      - {name: is_loaded, description: False if the whole file was rejected.}
      - name: is_holding_back
        description: "Whether it was rejected, or has a rejected row or an unreadable event date, and has not been put right."
      - {name: file_time, description: When the file was saved or pulled.}
      - {name: confirmed_time, description: When it was last saved or pulled with this content.}
      - {name: period_start, description: "The start of the day or month that its name gives, if any."}
      - {name: period_end, description: The end of that day or month.}
      - {name: last_day_start, description: "The start of its last event day, leaving out days after the file's time."}

  - name: coverage_by_feed
    description: "One row per feed: how far it is complete under its rule. The four rules are written here."
    columns:
      - *feed_id
      - {name: feed, description: "{{ doc('source_feed') }}"}
      - *rule
      - *data_from
      - *complete_until
      - {name: settling_days, description: "The feed's `settles_after_days`: one number, or one per kind of data."}

  - name: coverage_by_kind
    description: "One row per feed and kind of data, as this run found it. Read Datahub.FeedCoverage, which adds the revision."
    columns: [*feed_id, *source_feed, *data_kind, *data_from, *complete_until, *settled_until, *rule]

  - name: feed_coverage
    description: |
      One row per feed and kind of data: from when to when it is complete, and up to when it has settled.
      Without it, a missing record looks the same as data that has not arrived.

      ```sql
      select source_feed, data_kind, complete_until from Datahub.FeedCoverage order by complete_until
      ```
    config: {schema: Datahub, alias: FeedCoverage, materialized: view, access: public}
    columns:
      [*id, *source_feed, *data_kind, *data_from, *complete_until, *settled_until, *rule, *computed_in, *revision, *created_at]

  - name: feed_coverage_revision
    description: "One row per revision of Datahub.FeedCoverage: what the hub claimed, and when."
    config: {schema: Datahub, alias: FeedCoverageRevision, materialized: view, access: public}
    columns:
      - *id
      - *source_feed
      - *data_kind
      - *data_from
      - *complete_until
      - *settled_until
      - *rule
      - *computed_in
      - *revision
      - *created_at
      - {name: is_current, description: Whether this is the revision in Datahub.FeedCoverage.}
