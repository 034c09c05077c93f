with decisions as (
    select
        decisions.*,
        row_number() over (order by deliveries.delivery_no, decisions.source_line) as arrival
    from {{ ref('bv_match_decisions') }} as decisions
    inner join {{ source('ledger', 'delivery') }} as deliveries on decisions.delivery_id = deliveries.delivery_id
),

named as (
    select
        left_feed as feed,
        left_record_id as record_id
    from decisions
    union
    select
        right_feed as feed,
        right_record_id as record_id
    from decisions
),

-- A key that is one row's person_id and another's record_id means the person_id, unless `record_id:` precedes it.
records as (
    select
        named.feed,
        named.record_id,
        arg_min(people.PersonId, people.SourceKeyColumn) as person_id
    from named
    inner join {{ ref('core_source') }} as sources on named.feed = sources.FeedName
    inner join {{ ref('core_person') }} as people
        on
            sources.SourceId = people.SourceId
            and regexp_replace(named.record_id, '^record_id:', '') = people.SourceRecordId
    where people.SourceKeyColumn = 'record_id' or named.record_id = people.SourceRecordId
    group by named.feed, named.record_id
)

select
    decisions.left_feed,
    decisions.left_record_id,
    lefts.person_id as left_person_id,
    decisions.right_feed,
    decisions.right_record_id,
    rights.person_id as right_person_id,
    lower(decisions.decision) as decision,
    decisions.decided_by,
    decisions.arrival as turn,
    decisions.feed,
    decisions.source_file,
    decisions.source_line
from decisions
left join records as lefts on decisions.left_feed = lefts.feed and decisions.left_record_id = lefts.record_id
left join records as rights on decisions.right_feed = rights.feed and decisions.right_record_id = rights.record_id
-- A later decision on a pair replaces an earlier one, whichever side each record is on.
qualify decisions.arrival = max(decisions.arrival) over (
    partition by list_sort([
        [decisions.left_feed, decisions.left_record_id], [decisions.right_feed, decisions.right_record_id]
    ])
)
