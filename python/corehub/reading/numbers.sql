-- Each distinct text of a number column, read with a decimal point and with a decimal comma.
with bare as (
    select
        text,
        -- Spaces and apostrophes only ever group thousands.
        regexp_replace(plain, '(\d)[ \x{a0}\x{202f}''’](\d{3})', '\1\2', 'g') as once,
        regexp_replace(once, '(\d)[ \x{a0}\x{202f}''’](\d{3})', '\1\2', 'g') as bare
    from texts
),

read as (
    select
        text,
        case
            when regexp_full_match(bare, '[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+)?(\.\d*)?([eE][+-]?\d{1,2})?')
                then try_cast(replace(bare, ',', '') as double)
        end as first_way,
        case
            when regexp_full_match(bare, '[+-]?(\d+|[1-9]\d{0,2}(\.\d{3})+)?(,\d*)?([eE][+-]?\d{1,2})?')
                then try_cast(replace(replace(bare, '.', ''), ',', '.') as double)
        end as second_way
    from bare
)

select
    text,
    first_way,
    -- A real number of a workbook, JSON or Parquet always has a point.
    case when $is_delimited or first_way is null or not contains(text, '.') then second_way end as second_way
from read
