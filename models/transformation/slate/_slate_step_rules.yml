unit_tests:
  - name: a_term_gets_the_latest_date_that_fits_it
    model: p_slate_application
    given:
      - input: ref('p_slate_feed')
        rows: [{feed_id: 1, instance: tuf, default_school: tuf}]
      - input: ref('bv_slate_application')
        format: csv
        rows: |
          feed_id,application_id,school,term
          1,spelling,,fall  2024
          1,pattern,,2019/SPRING/01
          1,two_dates,,Fall 2025
          1,undecided,,Fall 2026
          1,unreadable_line,,Fall 2027
          1,other_school,law,Fall 2024
          1,longer_name,,Fall 2024 II
          1,no_term,,
      - input: ref('bv_box_slate_race_release_dates')
        format: csv
        rows: |
          school,term,release_date
          TUF,Fall 2024,2024-09-03
          tuf,*2019*,2019-09-03
          tuf,Fall 2025,2025-10-01
          tuf,FALL2025,2025-09-02
          tuf,Fall 2026,2026-09-01
          tuf,*2026,
          tuf,Fall 2027,2027-09-01
      - input: ref('bv_slate_rejected_row')
        rows: [{kind: race_release_dates, cells: "['tuf', 'Fall 2027', 'Oct 1', '2027']"}]
    expect:
      format: csv
      rows: |
        application_id,school,race_release_date
        spelling,tuf,2024-09-03
        pattern,tuf,2019-09-03
        two_dates,tuf,2025-10-01
        undecided,tuf,
        unreadable_line,tuf,
        other_school,law,
        longer_name,tuf,
        no_term,tuf,

  - name: a_person_gets_the_latest_date_of_their_applications
    model: agg_slate_person_max_race_release_date
    given:
      - input: ref('p_slate_application')
        format: csv
        rows: |
          instance,person_id,race_release_date
          tuf,7,2027-09-01
          tuf,7,2020-09-01
          tuh,7,2020-09-01
          tuh,7,
    expect:
      format: csv
      rows: |
        instance,person_id,max_race_release_date,has_undated_application
        tuf,7,2027-09-01,false
        tuh,7,2020-09-01,true

  - name: a_feed_is_stale_48_hours_behind_the_newest_slate_attempt
    model: p_slate_freshness
    given:
      - input: ref('p_slate_feed')
        format: csv
        rows: |
          feed,kind,is_pulled,is_retired,extracted_at,attempted_at
          failing_for_48_hours,slate_person,true,false,2026-09-01 02:00:00,2026-09-03 02:00:00
          a_minute_older,slate_application,false,false,2026-09-01 01:59:00,2026-09-01 01:59:00
          never_came,slate_application,false,false,,
          retired,slate_person,false,true,2020-01-01 00:00:00,2020-01-01 00:00:00
          dropped_dates,race_release_dates,false,false,2020-01-01 00:00:00,2020-01-01 00:00:00
          pulled_dates,race_release_dates,true,false,2026-08-01 02:00:00,2026-09-03 02:00:00
    expect:
      format: csv
      rows: |
        feed,is_stale
        failing_for_48_hours,false
        a_minute_older,true
        never_came,true
        retired,false
        dropped_dates,false
        pulled_dates,true

  - name: any_word_of_a_rejected_row_but_its_own_id_may_name_a_person
    model: p_slate_rejected_word
    given:
      - input: ref('bv_slate_rejected_row')
        rows:
          - {kind: slate_application, record_key: "1", cells: "['1', '7;Fall', '']"}
          - {kind: slate_application, record_key: "2", cells: "['2', '2']"}
          - {kind: slate_application, record_key: "3", cells: "['3', '']", feed_id: 1}
      - input: ref('bv_slate_application')
        rows: [{feed_id: 1, record_key: "3", person_id: its_owner}, {feed_id: 2, record_key: "3", person_id: other}]
    expect:
      rows: [{word: "7;Fall"}, {word: "7"}, {word: Fall}, {word: "2"}, {word: its_owner}]
