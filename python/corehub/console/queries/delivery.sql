select * from indexes.delivery
where delivery_id = $delivery_id
