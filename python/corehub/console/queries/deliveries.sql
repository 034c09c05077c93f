select * from indexes.delivery
where
    $feed in ('', feed)
    and ($status in ('', status) or ($status = 'problems' and problems > 0))
    and ($run_id::uuid is null or run_id = $run_id)
order by delivery_no desc
limit $limit offset $offset
