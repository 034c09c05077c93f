with cells as (
    select
        kind,
        instance,
        unnest(cells) as cell,
        -- An application's own id names nobody, though some person may have the same number.
        kind = 'slate_application' and generate_subscripts(cells, 1) = list_position(cells, record_key) as is_own_id
    from {{ ref('bv_slate_rejected_row') }}
    where kind <> 'race_release_dates'
),

-- Cells may have slipped or run together, so any cell, or any word in one, may name a person.
words as (
    select
        kind,
        instance,
        unnest(list_append(regexp_split_to_array(cell, '[\s,;|"]+'), cell)) as word
    from cells
    where is_own_id is not true
)

select * from words
where word <> ''

union distinct

-- The new version of a known application also names the person whose application it was.
select
    rejected.kind,
    rejected.instance,
    applications.person_id as word
from {{ ref('bv_slate_rejected_row') }} as rejected
inner join {{ ref('bv_slate_application') }} as applications
    on rejected.feed_id = applications.feed_id and rejected.record_key = applications.record_key
