create or replace temp table hashed_people as
select *, hash(first_hash, last_hash, born, is_estimated, gender, program, decided_person_id) as profile_hash
from clean_people;

drop table changed_people;

create or replace temp table known_profiles as
select profile_id, profile_hash from state.person_profile semi join hashed_people using (profile_hash);

-- Ids follow the content, so that the order of the rows never breaks a tie.
create or replace temp table new_profiles as
with names as (select distinct on (name_hash) * from clean_names),

numbered as (
    select
        (select coalesce(max(profile_id), -1) from state.person_profile)
        + (row_number() over (order by profile_hash))::integer as profile_id,
        *
    from (
        select * exclude (person_id, fingerprint), count(*)::integer as records
        from hashed_people
        where profile_hash not in (select profile_hash from known_profiles)
        group by all
    )
)

select
    numbered.* exclude (first_hash, last_hash),
    (born // 10000)::smallint as birth_year,
    firsts.name as first_name,
    firsts.head as first_head,
    firsts.tail as first_tail,
    firsts.start as first_start,
    firsts.letters as first_letters,
    firsts.signs as first_signs,
    lasts.name as last_name,
    lasts.head as last_head,
    lasts.tail as last_tail,
    lasts.start as last_start,
    lasts.letters as last_letters
from numbered
left join names as firsts on first_hash = firsts.name_hash
left join names as lasts on last_hash = lasts.name_hash;

create or replace temp table changed_records as
select person_id, fingerprint, profile_id
from hashed_people
inner join (
    select profile_id, profile_hash from new_profiles
    union all
    select profile_id, profile_hash from known_profiles
) using (profile_hash);

drop table hashed_people;

create or replace temp table touched as
select profile_id, sum(gained)::integer as gained
from (
    select profile_id, 1 as gained from changed_records
    union all
    select former_profile_id, -1 from changes where former_profile_id is not null
)
group by profile_id;

delete from state.person_record where person_id in (select person_id from changes where former_profile_id is not null);
insert into state.person_record select * from changed_records;
drop table changed_records;

update state.person_profile set records = records + gained from touched where person_profile.profile_id = touched.profile_id;

-- The neighbours of a profile that has gone may now belong elsewhere.
create or replace temp table emptied as select profile_id from state.person_profile where records = 0;
insert into touched
select unnest([left_id, right_id]), 0 from state.profile_pair
where left_id in (from emptied) or right_id in (from emptied);
delete from state.profile_pair where left_id in (from emptied) or right_id in (from emptied);
delete from state.person_profile where records = 0;
