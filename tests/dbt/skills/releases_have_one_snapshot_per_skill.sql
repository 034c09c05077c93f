-- A release has revision 1 of every skill that its origin has created so far, and nothing twice.
select release_id
from {{ ref('skill_snapshot') }}
where revision = 1
group by origin, release_id
qualify
    count(*) <> sum(count(*) filter (change_type in ('CREATED', 'CREATED_FROM')))
        over (partition by origin order by release_id)
