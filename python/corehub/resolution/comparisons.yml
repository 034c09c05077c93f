# The Splink model. A pair takes the first level of each comparison that fits it; the columns come from
# sql/compare_pairs.sql.
#   m, u   the shipped prior: how often two records of one person, and of two strangers, take the level.
#          Training starts from them, and a small input keeps them.
#   kin    how often twins and siblings take it, where that is not u: parents like names that go together.
#   by     the value whose frequency scales u.
first_name:
  missing: first_name_l is null or first_name_r is null
  by: first_name
  levels:
    - {label: Same sound in other signs, m: 0.003, u: 0.001, when: have_other_signs and first_edits = 0}
    - {label: Same, m: 0.7, u: 0.004, when: first_name_l = first_name_r}
    - label: One has a second name
      m: 0.03
      u: 0.0002
      when: >-
        first_head_l = first_head_r and (first_tail_l is null or first_tail_r is null)
        or first_name_l = first_tail_r or first_name_r = first_tail_l
    - {label: Another name in a compact script, m: 0.0002, u: 0.01, kin: 0.5, by: null, when: is_compact}
    - label: Initial
      m: 0.01
      u: 0.0005
      by: null
      when: first_name_l = left(first_name_r, 1) or first_name_r = left(first_name_l, 1)
    - label: Male and female forms
      m: 0.0003
      u: 0.001
      kin: 0.02
      when: >-
        gender_l <> gender_r and left(first_name_l, greatest(shorter_first - 1, 3))
        = left(first_name_r, greatest(shorter_first - 1, 3))
    - {label: Nickname, m: 0.08, u: 0.002, when: is_nickname}
    - {label: Typo, m: 0.08, u: 0.0006, when: first_edits <= 1 and not are_firsts_established}
    - {label: Nicknames of one name, m: 0.005, u: 0.002, when: not is_nickname}
    - {label: Two names one letter apart, m: 0.01, u: 0.002, kin: 0.01, when: first_edits <= 1}
    - label: Shortened
      m: 0.015
      u: 0.001
      when: instr(first_name_l, first_name_r) > 0 or instr(first_name_r, first_name_l) > 0
    - label: Two typos
      m: 0.02
      u: 0.002
      when: first_edits * if(are_firsts_established, 7, 5) <= longer_first * 2
    - {label: Nickname with a typo, m: 0.003, u: 0.002, when: may_be_nickname}
    - {label: Another name, m: 0.0004, u: 0.5, by: null, when: are_firsts_established}
    - label: Alike
      m: 0.001
      u: 0.015
      kin: 0.06
      by: null
      when: first_edits * 2 <= longer_first or left(first_name_l, 3) = left(first_name_r, 3)
    - {label: Same initial, m: 0.0003, u: 0.04, kin: 0.2, by: null, when: "left(first_name_l, 1) = left(first_name_r, 1)"}
    - {label: Different, m: 0.0005, u: 0.42}

last_name:
  missing: last_name_l is null or last_name_r is null
  by: last_name
  levels:
    - {label: Same, m: 0.82, u: 0.001, when: last_name_l = last_name_r}
    - {label: Typo, m: 0.07, u: 0.0002, when: last_edits <= 1 and not are_lasts_established}
    - label: Shares a part
      m: 0.04
      u: 0.0002
      when: >-
        last_head_l = last_head_r or last_head_l = last_tail_r or last_tail_l = last_head_r
        or last_tail_l = last_tail_r
    - {label: Two names one letter apart, m: 0.01, u: 0.001, when: last_edits <= 1}
    - label: Two typos
      m: 0.015
      u: 0.001
      when: last_edits * 3 <= greatest(length(last_name_l), length(last_name_r))
    - label: Shortened
      m: 0.005
      u: 0.001
      when: instr(last_name_l, last_name_r) > 0 or instr(last_name_r, last_name_l) > 0
    - label: Alike
      m: 0.005
      u: 0.01
      by: null
      when: >-
        last_edits * 2 <= greatest(length(last_name_l), length(last_name_r))
        or left(last_name_l, 3) = left(last_name_r, 3)
    - {label: Different, m: 0.035, u: 0.985}

name_order:
  missing: is_swapped is null
  levels:
    # Chance agreement is counted under the names themselves.
    - {label: Swapped, m: 0.02, u: 1, when: is_swapped}
    - {label: As given, m: 0.98, u: 1}

birth_date:
  missing: born_l is null or born_r is null
  levels:
    - {label: Same, m: 0.82, u: 0.0001, by: born, when: born_l = born_r}
    - {label: Day and month swapped, m: 0.03, u: 0.00003, when: year_l = year_r and month_l = day_r and day_l = month_r}
    - {label: Estimated in the same year, m: 0.04, u: 0.001, when: is_estimated and year_l = year_r}
    - {label: Estimated a year off, m: 0.015, u: 0.002, when: is_estimated and abs(year_l - year_r) = 1}
    - {label: Day differs, m: 0.025, u: 0.0015, when: year_l = year_r and month_l = month_r, by: born}
    - {label: Month differs, m: 0.02, u: 0.0006, when: year_l = year_r and day_l = day_r, by: born}
    - label: Year mistyped
      by: born
      m: 0.025
      u: 0.0005
      when: >-
        month_l = month_r and day_l = day_r and (
          abs(year_l - year_r) in (1, 10, 100, 1000) or year_l - year_l % 10 = year_r - year_r % 10
          or year_l % 100 = year_r % 10 * 10 + floor(year_r % 100 / 10)
        )
    - {label: Year differs, m: 0.005, u: 0.002, when: month_l = month_r and day_l = day_r, by: born}
    - label: Two slips
      m: 0.004
      u: 0.02
      when: >-
        (year_l = year_r or month_l = month_r or day_l = day_r)
        and levenshtein(cast(born_l as string), cast(born_r as string)) <= 2
        or month_l = day_r and day_l = month_r and abs(year_l - year_r) in (1, 10)
    - {label: Within a year, m: 0.003, u: 0.025, when: abs((year_l - year_r) * 12 + month_l - month_r) <= 12}
    - {label: Estimated some years off, m: 0.0005, u: 0.01, when: is_estimated and abs(year_l - year_r) <= 12}
    - {label: A generation apart, m: 0.00006, u: 0.5, when: abs(year_l - year_r) between 15 and 55}
    - {label: Different, m: 0.0003, u: 0.45}

gender:
  missing: gender_l is null or gender_r is null
  levels:
    - {label: Same, m: 0.985, u: 0.5, when: gender_l = gender_r}
    - {label: Different, m: 0.015, u: 0.5}

program:
  missing: program_l is null or program_r is null
  levels:
    - {label: Same, m: 0.92, u: 0.1, when: program_l = program_r, by: program}
    - {label: Different, m: 0.08, u: 0.9}
