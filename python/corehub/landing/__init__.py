"""Landing: every new file of every feed goes into `raw` and the ledger, one transaction per delivery."""

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from corehub import config, warehouse
from corehub.kinds import load_kinds
from corehub.landing import waiting
from corehub.landing.catalog import register_feeds, sync_raw_table
from corehub.landing.inbox import due_files, note_strays
from corehub.warehouse import log


def land(session: DuckDBPyConnection) -> DuckDBPyRelation:
    """Returns how many deliveries and rows each feed has landed so far."""
    with session.cursor() as db:  # its own transactions, whatever dbt has open
        home = warehouse.home_of(db)
        feeds = config.load(home).feeds.values()
        kinds = load_kinds(home.project)
        with warehouse.transaction(db):
            for kind in kinds.values():
                sync_raw_table(db, kind)
            feed_ids = register_feeds(db, feeds)
            note_strays(db, home, feed_ids)  # these include the feeds that were taken out
        asset_id = log.running_asset(db, "landing")
        for feed in sorted(feeds, key=lambda feed: list(kinds).index(feed.kind.name)):
            for file in due_files(db, home, feed, feed_ids[feed.name]):
                if waiting.is_over(db, file):
                    from corehub.landing.delivery import deliver  # an idle run need not import the readers

                    deliver(db, file, asset_id)
        waiting.note_state(db, kinds)
    return session.sql("""
        select feed, count(delivery_no) as deliveries, coalesce(sum(rows_loaded), 0)::bigint as rows_loaded
        from ledger.feed left join ledger.delivery using (feed_id)
        where is_configured group by feed order by feed""")
