-- $word picks a stretch of the sorted index, and the person must have a word that starts with each of $words.
select
    person_uuid,
    name,
    birth_date,
    program,
    record_count,
    if(word = '' or list_contains(indexes.words(concat_ws(' ', name, birth_date)), word), null, word) as found_as
from indexes.person_word
where
    word between $word and $last_word
    and contains(words, ' ' || $other_word)
    and not list_contains([contains(words, ' ' || wanted) for wanted in $words::varchar[]], false)
    -- John Johnson is listed once: under the first of his words that fits.
    and ($word = '' or instr(words, ' ' || $word) = instr(words, ' ' || word || ' '))
-- No `order by`: DuckDB keeps the order of the table, and so can stop at the end of the page.
limit $limit offset $offset
