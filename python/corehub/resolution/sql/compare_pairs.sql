-- The two profiles of each pair side by side, as comparisons.yml reads them.
-- DuckDB and Spark both run this text, so it keeps to the SQL that they share.
with joined as (
    select
        pairs.left_id as unique_id_l,
        pairs.right_id as unique_id_r,
        0 as match_key,
        -- Swapped names are turned so that the agreeing one is the surname: a twin must not pass for a bride.
        not coalesce(l.first_head = r.first_head or l.last_head = r.last_head, false) as may_be_swapped,
        may_be_swapped and coalesce(l.last_head = r.first_head, false) as turns_r,
        may_be_swapped and coalesce(l.first_head = r.last_head, false) and not turns_r as turns_l,
        turns_l or turns_r as is_swapped,
        if(turns_l, l.last_name, l.first_name) as first_name_l,
        if(turns_l, l.last_head, l.first_head) as first_head_l,
        if(turns_l, l.last_tail, l.first_tail) as first_tail_l,
        if(turns_l, l.last_letters, l.first_letters) as first_letters_l,
        if(turns_l, l.first_name, l.last_name) as last_name_l,
        if(turns_l, l.first_head, l.last_head) as last_head_l,
        if(turns_l, l.first_tail, l.last_tail) as last_tail_l,
        if(turns_l, l.first_letters, l.last_letters) as last_letters_l,
        if(turns_r, r.last_name, r.first_name) as first_name_r,
        if(turns_r, r.last_head, r.first_head) as first_head_r,
        if(turns_r, r.last_tail, r.first_tail) as first_tail_r,
        if(turns_r, r.last_letters, r.first_letters) as first_letters_r,
        if(turns_r, r.first_name, r.last_name) as last_name_r,
        if(turns_r, r.first_head, r.last_head) as last_head_r,
        if(turns_r, r.first_tail, r.last_tail) as last_tail_r,
        if(turns_r, r.first_letters, r.last_letters) as last_letters_r,
        if(turns_l, null, l.first_meant) as first_meant_l,
        if(turns_r, null, r.first_meant) as first_meant_r,
        coalesce(l.first_signs, r.first_signs) is not null as is_compact,
        l.first_signs <> r.first_signs and not is_swapped as have_other_signs,
        l.is_first_established and r.is_first_established and not is_swapped as are_firsts_established,
        l.is_last_established and r.is_last_established and not is_swapped as are_lasts_established,
        l.born as born_l,
        r.born as born_r,
        cast(floor(l.born / 10000) as int) as year_l,
        cast(floor(r.born / 10000) as int) as year_r,
        cast(floor(l.born % 10000 / 100) as int) as month_l,
        cast(floor(r.born % 10000 / 100) as int) as month_r,
        l.born % 100 as day_l,
        r.born % 100 as day_r,
        l.is_estimated as is_estimated_l,
        r.is_estimated as is_estimated_r,
        l.is_estimated or r.is_estimated as is_estimated,
        l.gender as gender_l,
        r.gender as gender_r,
        l.program as program_l,
        r.program as program_r,
        -- Names depend on the place, so two records of one program are judged by that program's names.
        l.program = r.program as is_local,
        if(turns_l, null, if(is_local, l.local_first_share, l.first_share)) as tf_first_name_l,
        if(turns_r, null, if(is_local, r.local_first_share, r.first_share)) as tf_first_name_r,
        if(turns_l, null, if(is_local, l.local_last_share, l.last_share)) as tf_last_name_l,
        if(turns_r, null, if(is_local, r.local_last_share, r.last_share)) as tf_last_name_r,
        if(is_local, l.local_born_share, l.born_share) as tf_born_l,
        if(is_local, r.local_born_share, r.born_share) as tf_born_r,
        l.program_share as tf_program_l,
        r.program_share as tf_program_r
    from pairs_to_score as pairs
    inner join profiles_to_score as l on pairs.left_id = l.profile_id
    inner join profiles_to_score as r on pairs.right_id = r.profile_id
)

select
    joined.*,
    least(length(first_name_l), length(first_name_r)) as shorter_first,
    greatest(length(first_name_l), length(first_name_r)) as longer_first,
    coalesce(length(first_name_l) = 1, false) as is_initial_l,
    coalesce(length(first_name_r) = 1, false) as is_initial_r,
    if(coalesce(first_meant_l, first_meant_r) is null, nickname_pairs.is_direct, null) as is_nickname,
    nickname_pairs.is_direct is not null as may_be_nickname,
    case
        when first_name_l = first_name_r then 0
        when (first_tail_l is null) <> (first_tail_r is null)
            then least(levenshtein(first_name_l, first_name_r), levenshtein(first_head_l, first_head_r))
        else levenshtein(first_name_l, first_name_r) - if(first_letters_l = first_letters_r, 1, 0)
    end as first_edits,
    case
        when last_name_l = last_name_r then 0
        else levenshtein(last_name_l, last_name_r) - if(last_letters_l = last_letters_r, 1, 0)
    end as last_edits
from joined
left join nickname_pairs
    on coalesce(first_meant_l, first_head_l) = nickname_pairs.name
    and coalesce(first_meant_r, first_head_r) = nickname_pairs.other
