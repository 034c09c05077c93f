-- Stores the new profiles, each with how common its values are.
create or replace temp macro letters(name) as (
    -- Equal for two spellings that differ only in the order of their letters.
    (hash(list_sort(string_split(name, ''))) >> 33)::integer
);

-- Roughly how many people a value's profiles are, going by another of their fields: 64 bits, one set for each.
create or replace temp macro bit_of(other) as if(other is null, 0, 1::ubigint << hash(other) % 64);
create or replace temp macro people_by(bits) as if(bit_count(bit_or(bits)) > 24, count(*), bit_count(bit_or(bits)));

insert into state.person_profile by name
with profiles as not materialized (
    select
        *,
        bit_of(first_head[:2]) as first_start,
        bit_of(last_name[:2]) as last_start,
        bit_of(born // 10000) as birth_year
    from (
        select first_head, last_name, born, program from new_profiles
        union all
        select first_head, last_name, born, program from state.person_profile
    )
),

-- A few rows say nothing of how common a name is, so a small input is padded with typical people.
total as (select count(*) as size, greatest(getvariable('least_population') - size, 0) as padding from profiles),

local_firsts as (
    select first_head, program, count(*) as n, least(people_by(last_start), people_by(birth_year)) as k
    from profiles semi join new_profiles using (first_head) group by first_head, program
),

local_lasts as (
    select last_name, program, count(*) as n, least(people_by(first_start), people_by(birth_year)) as k
    from profiles semi join new_profiles using (last_name) group by last_name, program
),

firsts as (select first_head, sum(n)::integer as n from local_firsts group by all),
lasts as (select last_name, sum(n)::integer as n, letters(last_name) as letters from local_lasts group by last_name),
first_letters as (select first_name, letters(first_name) as letters from (select distinct first_name from new_profiles)),
local_dates as (select born, program, count(*) as n, least(people_by(first_start), people_by(last_start)) as k from profiles group by born, program),
dates as (select born, sum(n)::integer as n from local_dates group by all),
programs as (select program, count(*) as n from profiles group by all)

select
    new_profiles.*,
    touched.gained as records,
    first_letters.letters as first_letters,
    lasts.letters as last_letters,
    firsts.n >= greatest(20, 0.0002 * size) or first_head in (select name from nickname_pairs) as is_first_established,
    lasts.n >= greatest(20, 0.00005 * size) as is_last_established,
    (firsts.n - 0.5 + 0.002 * padding) / (size + padding) as first_share,
    (lasts.n - 0.5 + 0.0002 * padding) / (size + padding) as last_share,
    greatest(first_share, (local_firsts.k - 1.5) / (programs.n + 100)) as local_first_share,
    greatest(last_share, (local_lasts.k - 1.5) / (programs.n + 100)) as local_last_share,
    dates.n / (size + if(is_estimated, padding, 10000)) as born_share,
    greatest(born_share, (local_dates.k - 1.5) / (programs.n + 100)) as local_born_share,
    programs.n / size as program_share
from new_profiles
cross join total
inner join (from touched where gained > 0) as touched using (profile_id)
left join firsts using (first_head)
left join first_letters using (first_name)
left join lasts using (last_name)
left join local_firsts using (first_head, program)
left join local_lasts using (last_name, program)
left join dates using (born)
left join local_dates using (born, program)
left join programs using (program);
