-- Stewards' decisions that are not in force
select
    decisions.feed,
    decisions.source_file as file,
    decisions.source_line as line,
    concat(left_feed, ' ', left_record_id, ', ', right_feed, ' ', right_record_id, ': ', decision) as decision,
    case
        when lefts.PersonId is null or rights.PersonId is null then 'It names a record that does not exist.'
        when lefts.PersonId = rights.PersonId then 'It names one record twice.'
        else 'It contradicts later decisions, which win. Decide this pair, or one of those, again.'
    end as why
from integration.person_decision as decisions
left join Core.PersonResolved as lefts on decisions.left_person_id = lefts.PersonId
left join Core.PersonResolved as rights on decisions.right_person_id = rights.PersonId
where (lefts.PersonUuid = rights.PersonUuid) is distinct from (decision = 'same')
order by decisions.turn desc
