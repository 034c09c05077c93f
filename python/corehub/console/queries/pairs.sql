select * from indexes.pair
where position between $first and $last
order by position
