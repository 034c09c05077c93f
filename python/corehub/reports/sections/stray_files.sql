-- Files in the inbox that belong to no feed
select
    'inbox/' || name as path,
    'Move it into a feed''s folder, or add the feed to corehub.yml.' as what_to_do
from ledger.stray
order by name
