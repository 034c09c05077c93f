select skill_id, origin, name, description, status
from indexes.skill
where
    $origin in ('', origin)
    and not list_contains([contains(searched, word) for word in string_split(lower(strip_accents($text)), ' ')], false)
order by position
limit $limit offset $offset
