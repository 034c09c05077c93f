merge into ledger.feed
using (
    select unnest(from_json($feeds, '[{
        "feed_id": "integer", "feed": "varchar", "system": "varchar", "kind": "varchar", "mode": "varchar",
        "options": "json", "coverage": "json", "expect_seconds": "double", "is_pulled": "boolean"
    }]'), max_depth := 2)
) as given on feed.feed_id = given.feed_id
when matched then update set
    system = given.system, kind = given.kind, mode = given.mode, options = given.options, coverage = given.coverage,
    expect_every = to_seconds(given.expect_seconds), is_configured = true, is_pulled = given.is_pulled
when not matched then insert values (
    given.feed_id, given.feed, given.system, given.kind, given.mode, given.options, given.coverage,
    to_seconds(given.expect_seconds), true, $now, given.is_pulled
)
when not matched by source then update set is_configured = false
