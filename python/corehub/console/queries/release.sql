select * from indexes.release
where release_id = $release_id
