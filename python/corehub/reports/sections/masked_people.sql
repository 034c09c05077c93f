-- Slate people whose race is masked
select
    mask_reason as reason,
    count(*) as people,
    case mask_reason
        when 'stale_feed' then 'Everybody, until these are refreshed or marked `retired: true`: '
            || (select string_agg(feed, ', ' order by feed) from transformation.p_slate_freshness where is_stale)
        when 'rejected_application' then 'An application row that did not load names them.'
        when 'no_application' then 'They have not applied yet.'
        when 'undated_term' then 'A term has no release date.'
        when 'future_release_date' then 'Their release date is still to come.'
        when 'possible_match' then 'Another record that may be the same person is masked.'
    end as why
from integration.slate_mask
where mask_reason is not null
group by mask_reason
order by people desc, reason
