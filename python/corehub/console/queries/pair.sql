select * from indexes.pair
where left_person_id = $left and right_person_id = $right
