select * from indexes.origin
order by origin
