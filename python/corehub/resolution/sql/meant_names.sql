-- For each new first name, the name on the list of nicknames that it is one slip away from.
create or replace temp macro less_a_letter(name) as [name[:place] || name[place + 2:] for place in range(len(name) + 1)];

create or replace temp table meant_names as
with listed as (select name, count(*) as relatives from nickname_pairs group by name),

unlisted as (
    select distinct first_head from new_profiles
    where len(first_head) between 3 and 12 and first_head not in (select name from listed)
)

select first_head, arg_max(name, (relatives, name)) as meant
from (select *, unnest(less_a_letter(first_head)) as stem from unlisted)
inner join (select *, unnest(less_a_letter(name)) as stem from listed) using (stem)
where damerau_levenshtein(first_head, name) = 1
group by first_head;
