-- Each spelling is cleaned once, however many records carry it.
create or replace temp table clean_names as
with latin as (
    select
        spelling,
        lower(left(coalesce(romanised.latin, spelling), 100)) as latin,
        -- Where one sign is a syllable, or vowels go unwritten, one edit makes another name and not a typo.
        case
            when romanised.latin is null then null
            when regexp_matches(spelling, '[\p{Han}\p{Hangul}]|^[\p{Arabic}\p{Hebrew}]{1,5}$')
                then (hash(replace(spelling, ' ', '')) >> 33)::integer
        end as signs
    from spellings
    left join romanised using (spelling)
    where lower(trim(spelling)) not in (select lower(value) from placeholders where field = 'name')
),

worded as (
    select
        spelling,
        signs,
        case
            when regexp_full_match(latin, '[a-z]+') then latin
            else trim(regexp_replace(
                trim(regexp_replace(regexp_replace(latin, '[''`]', '', 'g'), '[^a-z0-9]+', ' ', 'g')),
                '^(mr|mrs|ms|miss|dr|prof|rev|sir) | (jr|sr|jnr|snr|ii|iii|iv)$', '', 'g'
            ))
        end as words
    from latin
),

parted as (
    select
        spelling,
        signs,
        replace(words, ' ', '') as name,
        -- Particles are shared by too many families to be a part of a name.
        case when contains(words, ' ') and signs is null then
            regexp_replace(
                words, '\b((van|von|der|den|de|del|della|di|da|dos|du|la|las|los|le|al|el|bin|ben|y) )+', '', 'g'
            )
        end as parts
    from worded
    where
        regexp_matches(words, '[a-z]')
        and words not in (select lower(value) from placeholders where field = 'name')
)

select
    spelling,
    name,
    coalesce(split_part(parts, ' ', 1), name) as head,
    case when contains(parts, ' ') then split_part(parts, ' ', -1) end as tail,
    signs,
    hash(name, head, signs) as name_hash,
    -- Equal for two spellings that differ only in the order of their letters.
    (hash(list_sort(string_split(name, ''))) >> 33)::integer as letters,
    (ascii(name) * 128 + ascii(name[2]))::smallint as start
from parted;
