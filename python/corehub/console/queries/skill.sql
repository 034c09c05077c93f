select * from indexes.skill
where skill_id = $skill_id
