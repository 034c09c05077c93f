-- Stores the new profiles, each with how common its values are.

-- Roughly how many people some profiles are, going by another of their fields: 64 bits, one set for each value.
create or replace temp macro bits_of(other) as bit_count(bit_or(1::ubigint << (hash(other) & 63)) filter (other is not null));
create or replace temp macro people_by(other) as if(bits_of(other) > 24, count(*), coalesce(bits_of(other), 0));

-- How many people have each value within a program, for the values that the new profiles have.
create or replace temp macro local_people(value, one, other) as table
select hash(value, program) as place, least(people_by(one), people_by(other)) as people
from (
    select value, program, one, other from new_profiles
    union all
    select value, program, one, other from state.person_profile
    where hash(value, program) in (select hash(value, program) from new_profiles)
)
where value is not null and program is not null
group by place
having people > 1;

create or replace temp macro counted(value) as table
select value, count(*) as n
from (select value from new_profiles union all select value from state.person_profile)
group by value;

insert into state.person_profile by name
-- A few rows say nothing of how common a name is, so a small input is padded with typical people.
with total as (
    select sum(n)::double as size, greatest(getvariable('least_population') - size, 0) as padding from counted(program)
)

select
    new_profiles.*,
    firsts.n >= greatest(20, 0.0002 * size) or listed.name is not null as is_first_established,
    if(is_first_established, null, meant_names.meant) as first_meant,
    lasts.n >= greatest(20, 0.00005 * size) as is_last_established,
    (firsts.n - 0.5 + 0.002 * padding) / (size + padding) as first_share,
    (lasts.n - 0.5 + 0.0002 * padding) / (size + padding) as last_share,
    greatest(first_share, (local_firsts.people::double - 1.5) / (programs.n + 100)) as local_first_share,
    greatest(last_share, (local_lasts.people::double - 1.5) / (programs.n + 100)) as local_last_share,
    dates.n / (size + if(is_estimated, padding, 10000)) as born_share,
    greatest(born_share, (local_dates.people::double - 1.5) / (programs.n + 100)) as local_born_share,
    programs.n / size as program_share
from new_profiles
cross join total
left join (select distinct name from nickname_pairs) as listed on first_head = listed.name
left join meant_names using (first_head)
left join counted(first_head) as firsts using (first_head)
left join counted(last_name) as lasts using (last_name)
left join counted(born) as dates using (born)
left join counted(program) as programs using (program)
left join local_people(first_head, last_start, birth_year) as local_firsts
    on hash(first_head, program) = local_firsts.place
left join local_people(last_name, first_start, birth_year) as local_lasts
    on hash(last_name, program) = local_lasts.place
left join local_people(born, first_start, last_start) as local_dates
    on hash(born, program) = local_dates.place;
