select changes.*, releases.valid_from, successors.skill_id as successor_id, successors.name as successor_name
from indexes.skill_change as changes
inner join indexes.release as releases on changes.release_id = releases.release_id
left join indexes.skill as successors on changes.origin = successors.origin and changes.replaced_by = successors.origin_key
where changes.skill_id = $skill_id
order by changes.release_id desc, changes.revision desc
