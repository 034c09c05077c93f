create or replace temp table changed_people as
select people.* exclude (version), changes.fingerprint from people inner join changes using (person_id);

create or replace temp table spellings as
select first_name as spelling from changed_people where first_name is not null
union
select last_name from changed_people where last_name is not null;

select spelling from spellings where strlen(spelling) <> length(spelling);
