create or replace temp table nickname_pairs as
with listed as (
    select
        regexp_replace(name1, '[^a-z]', '', 'g') as formal,
        regexp_replace(name2, '[^a-z]', '', 'g') as short
    from read_csv(getvariable('nicknames_file'), header = true, all_varchar = true)
    where relationship = 'has_nickname'
    union
    select lower(name), unnest(string_split(lower(nicknames), ' ')) from nicknames
),

related as (
    select formal as name, short as other, true as is_direct from listed
    union all
    select short, formal, true from listed
    union all
    select l.short, r.short, false from listed as l inner join listed as r using (formal)
)

select name, other, bool_or(is_direct) as is_direct
from related
where name <> other
group by name, other;
