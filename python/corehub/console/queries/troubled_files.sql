select * from indexes.delivery
where is_present and (status = 'rejected' or (status = 'loaded' and problems > 0))
order by status = 'rejected' desc, delivery_no desc
