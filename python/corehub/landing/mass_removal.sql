-- Why a file that removes this much is rejected, or null. Kinds' own checks can call it too.
create or replace temp macro mass_removal(removed, total, max_share) as case
    when total >= 100 and removed > total * max_share
        then format(
            'it would remove {:,} of {:,} records, so it is probably cut short. Export it again or, if the removal is '
            || 'meant, raise the feed''s `max_removed_share` (at most 1).',
            removed, total
        )
end
