-- Terms without a race release date
select
    school,
    term,
    count(*) as applications
from interface.slate_application
where race_release_date is null
group by school, term
order by applications desc, school, term
