select * from indexes.skill_change
where release_id = $release_id and $effect in ('', effect)
order by effect, lower(name), snapshot_id
limit $limit offset $offset
