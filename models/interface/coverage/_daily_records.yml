models:
  - name: daily_records
    description: |
      How many entries or screenings each feed has for each day, from the day that it starts until today.
      A quiet day reads 0; a day whose data has not arrived is empty, so it cannot be mistaken for a quiet one.
      Only trust a count to be final where coverage_state is `settled`.

      ```sql
      select day, sum(records) from interface.daily_records
      where coverage_state in ('complete', 'settled') group by day order by day
      ```
    columns:
      - {name: source_feed, data_type: varchar, description: "{{ doc('source_feed') }}"}
      - {name: data_kind, data_type: varchar, description: "{{ doc('data_kind') }}"}
      - {name: day, data_type: date, description: "The day, in the hub's time zone."}
      - name: records
        data_type: bigint
        description: "How many records have that date. Empty if there are none and the day is not known to be complete."
      - name: coverage_state
        data_type: varchar
        description: |
          `settled` (complete, and the source has stopped rewriting it), `complete` (everything has arrived),
          `not_yet_known` (more may come) or `before_data` (before the feed began).
