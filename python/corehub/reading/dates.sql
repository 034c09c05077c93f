-- Each distinct text of a date column, read month first and day first. Forms that say their order read the same both ways.
with unformatted as (
    -- A spreadsheet column that lost its date format holds day counts. A lone five-digit number is more likely a slip.
    select
        avg(regexp_full_match(plain, '\d{5}([.,]\d+)?')::integer) > 0.5
        and not bool_or(regexp_full_match(plain, '\d{6}')) as holds_day_counts
    from texts
),

spelled as (
    select
        text,
        case
            when holds_day_counts and regexp_full_match(texts.plain, '\d{5}([.,]\d+)?')
                then (timestamp '1899-12-30' + to_seconds(round(replace(texts.plain, ',', '.')::double * 86400)))::varchar
            else texts.plain
        end as plain
    from texts, unformatted
),

bare as (
    select
        text,
        -- Without the mark of an estimate, a weekday, ordinal endings, or a time of day.
        regexp_replace(regexp_replace(regexp_replace(
            plain,
            '^(~|ca?\.|circa|approx\.?)\s*|^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,\s]+|\bof\b', '', 'g'),
            '(\d)(st|nd|rd|th)\b', '\1'),
            '(t|,?\s+)\d\d?:\d\d.*$', '') as bare,
        regexp_extract(plain, '[t\s](\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)\s*([ap]m)?', ['clock', 'half']) as time_of_day
    from spelled
),

split as (
    select
        text,
        time_of_day,
        case
            when regexp_full_match(bare, '\d\d\d\d(19|20)\d\d') then [bare[1:2], bare[3:4], bare[5:8]]
            when regexp_full_match(bare, '\d{8}') then [bare[1:4], bare[5:6], bare[7:8]]
            else regexp_extract_all(bare, '\d+|[a-zà-ÿ]+')
        end as part
    from bare
),

numbered as (
    select
        *,
        list_transform(part, lambda word: list_position(list_transform(
            [
                'january', 'february', 'march', 'april', 'may', 'june',
                'july', 'august', 'september', 'october', 'november', 'december'
            ],
            lambda month_name: len(word) >= 3 and starts_with(month_name, word)
        ), true)::varchar) as named_month
    from split
),

arranged as (
    select
        text,
        time_of_day,
        case
            when len(part) <> 3 then null
            when len(part[1]) = 4 and named_month[1] is null then [part[1], coalesce(named_month[2], part[2]), part[3]]
            when named_month[1] is not null then [part[3], named_month[1], part[2]]
            when named_month[2] is not null then [part[3], named_month[2], part[1]]
        end as stated,
        unnest([1, 2]) as way,
        coalesce(stated, case when len(part) = 3 then [part[3], part[way], part[3 - way]] end) as ymd
    from numbered
),

dated as (
    select
        text,
        way,
        time_of_day,
        -- A two-digit year is the latest that the column allows: no later than today for a birth date.
        year($latest) - (year($latest) - try_cast(ymd[1] as integer)) % 100 as recent_year,
        case len(ymd[1]) when 4 then ymd[1] when 2 then recent_year::varchar end as full_year,
        try_strptime(full_year || '-' || ymd[2] || '-' || ymd[3], '%Y-%m-%d') as found,
        if(len(ymd[1]) = 2 and found > $latest, found - interval 100 year, found) as midnight
    from arranged
),

timed as (
    select
        text,
        way,
        midnight::date + coalesce(
            try_strptime(time_of_day.clock || time_of_day.half, ['%I:%M:%S%p', '%I:%M%p'])::time,
            try_cast(time_of_day.clock as time),
            time '00:00'
        ) as moment
    from dated
    where year(midnight) >= 1000 and not ($past and midnight > $latest)
)

select
    texts.text,
    any_value(timed.moment) filter (timed.way = 1) as first_way,
    any_value(timed.moment) filter (timed.way = 2) as second_way
from texts
left join timed on texts.text = timed.text
group by texts.text
