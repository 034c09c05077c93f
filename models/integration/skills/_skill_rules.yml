unit_tests:
  - name: each_release_is_compared_with_the_one_before
    model: skill_snapshot_due
    given:
      - {input: "source('state', 'skill_snapshot')", rows: []}
      - {input: "source('ledger', 'history')", rows: []}
      - {input: ref('bv_skill_edits'), rows: []}
      - input: ref('p_skill_release')
        format: csv
        rows: |
          origin,release_id,is_full
          O,1,true
          O,2,false
          O,3,true
      - input: ref('bv_skills')
        format: csv
        rows: |
          delivery_no,origin_key,name,action,replaced_by
          1,kept,A,,
          1,reworded,B,,
          1,back,C,,
          1,back reworded,D,,
          1,old,E,,
          2,reworded,B2,changed,
          2,back,,deleted,
          2,back reworded,,deleted,
          2,old,,deleted,successor
          2,successor,F,new,
          3,reworded,B2,,
          3,back,C,,
          3,back reworded,D2,,
          3,successor,F,,
    expect:
      format: csv
      rows: |
        origin_key,release_id,change_type,name
        kept,1,CREATED,A
        kept,2,UNCHANGED,A
        kept,3,DELETED,A
        reworded,1,CREATED,B
        reworded,2,UPDATED,B2
        reworded,3,UNCHANGED,B2
        back,1,CREATED,C
        back,2,DELETED,C
        back,3,UNCHANGED_REACTIVATED,C
        back reworded,1,CREATED,D
        back reworded,2,DELETED,D
        back reworded,3,UPDATED_REACTIVATED,D2
        old,1,CREATED,E
        old,2,REPLACED_BY,E
        old,3,DELETED,E
        successor,2,CREATED_FROM,F
        successor,3,UNCHANGED,F

  - name: an_edit_survives_until_the_origin_changes_the_skill
    model: skill_snapshot_due
    given:
      - {input: "source('state', 'skill_snapshot')", rows: []}
      - {input: "source('ledger', 'history')", rows: [{delivery_no: 2}]}
      - input: ref('p_skill_release')
        rows:
          - {origin: O, release_id: 1, is_full: true}
          - {origin: O, release_id: 3, is_full: true}
          - {origin: O, release_id: 4, is_full: true}
      - input: ref('bv_skills')
        rows:
          - {delivery_no: 1, origin_key: k, name: theirs, description: text}
          - {delivery_no: 3, origin_key: k, name: theirs, description: text}
          - {delivery_no: 4, origin_key: k, name: theirs, description: new text}
      - input: ref('bv_skill_edits')
        rows:
          - {delivery_no: 2, origin: O, origin_key: k, name: ours, is_resent: false}
    expect:
      rows:
        - {release_id: 1, revision: 1, change_type: CREATED, name: theirs, description: text}
        - {release_id: 1, revision: 2, change_type: UPDATED, name: ours, description: text}
        - {release_id: 3, revision: 1, change_type: UNCHANGED, name: ours, description: text}
        - {release_id: 4, revision: 1, change_type: UPDATED, name: theirs, description: new text}
