-- A date that Core could not accept still holds a year, and often a month and a day.
create or replace temp macro date_digits(text) as (
    case
        when regexp_full_match(trim(text), '\d{8}') then [trim(text)[1:4], trim(text)[5:6], trim(text)[7:8]]
        else regexp_extract_all(regexp_replace(text, '[ T]\d+:.*', ''), '\d+')
    end
);

create or replace temp table salvaged_dates as
with numbers as (
    select
        birth_date_text,
        list_filter(date_digits(birth_date_text), lambda digits: len(digits) = 4)[1]::integer as year,
        list_filter(date_digits(birth_date_text), lambda digits: len(digits) <= 2)::integer[] as rest,
        len(date_digits(birth_date_text)[1]) < 4 and rest[1] > 12 as is_day_first
    from (select distinct birth_date_text from changed_people where birth_date is null)
)

select
    birth_date_text,
    year * 10000
    + coalesce(if(is_day_first, rest[2], rest[1]), 0) * 100
    + coalesce(if(is_day_first, rest[1], rest[2]), 0) as born
from numbers
where year between 1 and 9998;

create or replace temp view clean_people as
with dated as (
    select
        changed_people.*,
        coalesce(
            year(birth_date) * 10000 + month(birth_date) * 100 + day(birth_date), salvaged_dates.born
        )::integer as stated
    from changed_people
    left join salvaged_dates using (birth_date_text)
)

select
    dated.person_id,
    dated.fingerprint,
    decided.person_id as decided_person_id,
    firsts.name_hash as first_hash,
    lasts.name_hash as last_hash,
    if(placeholder_dates.stated is null, dated.stated, null) as born,
    -- 1 January is what a desk types when it knows only the age.
    coalesce(born is not null and (is_birth_date_estimated or born % 100 = 0 or born % 10000 = 101), false)
        as is_estimated,
    case gender when 'Male' then 1 when 'Female' then 2 end::tinyint as gender,
    if(dated.program is null, null, hash(dated.program) >> 33)::integer as program
from dated
left join decided using (person_id)
left join clean_names as firsts on dated.first_name = firsts.spelling
left join clean_names as lasts on dated.last_name = lasts.spelling
left join (
    select distinct try_cast(replace(value, '-', '') as integer) as stated from placeholders where field = 'birth_date'
) as placeholder_dates using (stated);
