select feed from ledger.feed
order by feed
