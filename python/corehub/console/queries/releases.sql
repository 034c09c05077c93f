select * from indexes.release
order by origin, release_id desc
