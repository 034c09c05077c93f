-- Skill mappings that are not applied (all are in integration.skill_mapping)
select
    feed.feed,
    delivery.file_name as file,
    not_applied_because as why,
    count(*) as rows,
    min(source_line) as first_line,
    arg_min(not_applied_key, source_line) as first_skill,
    arg_min_null(not_applied_release, source_line) as first_release
from integration.skill_mapping
inner join ledger.delivery using (delivery_no)
inner join ledger.feed using (feed_id)
where not_applied_because is not null
group by all
order by all
