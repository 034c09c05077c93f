anchors:
  - &first_of_september {macros: {corehub.today: "date '2026-09-01'"}}
  - &nothing_rejected {input: "ref('p_slate_rejected_word')", rows: []}
  - &no_doubts {input: "ref('person_possible_match')", rows: []}
  - &all_fresh {input: "ref('p_slate_freshness')", rows: [{is_stale: false}]}

unit_tests:
  - name: race_shows_once_every_application_has_a_date_that_has_come
    model: slate_mask
    overrides: *first_of_september
    given:
      - input: ref('u_slate_person')
        format: csv
        rows: |
          instance,person_id,email,person_uuid
          tuf,yesterday,,00000000-0000-0000-0000-000000000001
          tuf,today,,00000000-0000-0000-0000-000000000002
          tuf,tomorrow,,00000000-0000-0000-0000-000000000003
          tuf,undated,,00000000-0000-0000-0000-000000000004
          tuf,prospect,,00000000-0000-0000-0000-000000000005
          tuh,today,,00000000-0000-0000-0000-000000000006
      - input: ref('agg_slate_person_max_race_release_date')
        format: csv
        rows: |
          instance,person_id,max_race_release_date,has_undated_application
          tuf,yesterday,2026-08-31,false
          tuf,today,2026-09-01,false
          tuf,tomorrow,2026-09-02,false
          tuf,undated,2020-09-01,true
      - *nothing_rejected
      - *no_doubts
      - *all_fresh
    expect:
      format: csv
      rows: |
        instance,person_id,race_release_date,mask_reason
        tuf,yesterday,2026-08-31,
        tuf,today,2026-09-01,
        tuf,tomorrow,2026-09-02,future_release_date
        tuf,undated,,undated_term
        tuf,prospect,,no_application
        tuh,today,,no_application

  - name: a_record_that_may_be_a_masked_person_is_masked
    model: slate_mask
    overrides: *first_of_september
    given:
      - input: ref('u_slate_person')
        format: csv
        rows: |
          instance,person_id,email,person_uuid
          tuh,applicant,Ada@example.org,00000000-0000-0000-0000-000000000002
          tuf,same_person,,00000000-0000-0000-0000-000000000002
          tuf,left_doubt,,00000000-0000-0000-0000-000000000001
          tuf,right_doubt,,00000000-0000-0000-0000-000000000003
          tuf,same_email,ada@example.org,00000000-0000-0000-0000-000000000004
          tuf,unresolved,,
          tuf,stranger,,00000000-0000-0000-0000-000000000005
      - input: ref('agg_slate_person_max_race_release_date')
        format: csv
        rows: |
          instance,person_id,max_race_release_date,has_undated_application
          tuh,applicant,2027-09-01,false
          tuf,same_person,2020-09-01,false
          tuf,left_doubt,2020-09-01,false
          tuf,right_doubt,2020-09-01,false
          tuf,same_email,2020-09-01,false
          tuf,unresolved,2020-09-01,false
          tuf,stranger,2020-09-01,false
      - input: ref('person_possible_match')
        format: csv
        rows: |
          left_person_uuid,right_person_uuid
          00000000-0000-0000-0000-000000000001,00000000-0000-0000-0000-000000000002
          00000000-0000-0000-0000-000000000002,00000000-0000-0000-0000-000000000003
      - *nothing_rejected
      - *all_fresh
    expect:
      format: csv
      rows: |
        person_id,mask_reason
        applicant,future_release_date
        same_person,possible_match
        left_doubt,possible_match
        right_doubt,possible_match
        same_email,possible_match
        unresolved,possible_match
        stranger,

  - name: an_email_address_links_five_records_but_not_six
    model: slate_mask
    overrides: *first_of_september
    given:
      - input: ref('u_slate_person')
        format: csv
        rows: |
          instance,person_id,email,person_uuid
          tuf,f1,family@example.org,00000000-0000-0000-0000-000000000001
          tuf,f2,family@example.org,00000000-0000-0000-0000-000000000002
          tuf,f3,family@example.org,00000000-0000-0000-0000-000000000003
          tuf,f4,family@example.org,00000000-0000-0000-0000-000000000004
          tuf,f5,family@example.org,00000000-0000-0000-0000-000000000005
          tuf,o1,office@example.org,00000000-0000-0000-0000-000000000011
          tuf,o2,office@example.org,00000000-0000-0000-0000-000000000012
          tuf,o3,office@example.org,00000000-0000-0000-0000-000000000013
          tuf,o4,office@example.org,00000000-0000-0000-0000-000000000014
          tuf,o5,office@example.org,00000000-0000-0000-0000-000000000015
          tuf,o6,office@example.org,00000000-0000-0000-0000-000000000016
      - input: ref('agg_slate_person_max_race_release_date')
        format: csv
        rows: |
          instance,person_id,max_race_release_date,has_undated_application
          tuf,f1,2020-09-01,false
          tuf,o1,2020-09-01,false
      - *nothing_rejected
      - *no_doubts
      - *all_fresh
    expect:
      format: csv
      rows: |
        person_id,mask_reason
        f1,possible_match
        o1,
        f2,no_application
        f3,no_application
        f4,no_application
        f5,no_application
        o2,no_application
        o3,no_application
        o4,no_application
        o5,no_application
        o6,no_application

  - name: a_rejected_row_masks_whoever_it_names
    model: slate_mask
    overrides: *first_of_september
    given:
      - input: ref('u_slate_person')
        format: csv
        rows: |
          instance,person_id,email,person_uuid
          tuf,7,,00000000-0000-0000-0000-000000000001
          tuh,7,,00000000-0000-0000-0000-000000000002
          tuh,8,,00000000-0000-0000-0000-000000000001
          tuh,9,bo@example.org,00000000-0000-0000-0000-000000000003
      - input: ref('agg_slate_person_max_race_release_date')
        format: csv
        rows: |
          instance,person_id,max_race_release_date,has_undated_application
          tuf,7,2020-09-01,false
          tuh,7,2020-09-01,false
          tuh,8,2020-09-01,false
          tuh,9,2020-09-01,false
      - input: ref('p_slate_rejected_word')
        format: csv
        rows: |
          kind,instance,word
          slate_application,tuf,7
          slate_person,tuv,Bo@example.org
      - *no_doubts
      - *all_fresh
    expect:
      format: csv
      rows: |
        instance,person_id,mask_reason
        tuf,7,rejected_application
        tuh,7,
        tuh,8,possible_match
        tuh,9,possible_match

  - name: one_stale_feed_masks_everybody
    model: slate_mask
    overrides: *first_of_september
    given:
      - input: ref('u_slate_person')
        format: csv
        rows: |
          instance,person_id,email,person_uuid
          tuf,7,,00000000-0000-0000-0000-000000000001
      - input: ref('agg_slate_person_max_race_release_date')
        format: csv
        rows: |
          instance,person_id,max_race_release_date,has_undated_application
          tuf,7,2020-09-01,false
      - input: ref('p_slate_freshness')
        format: csv
        rows: |
          feed,is_stale
          tuf_person,false
          tuv_application,true
      - *nothing_rejected
      - *no_doubts
    expect:
      format: csv
      rows: |
        person_id,mask_reason
        7,stale_feed
