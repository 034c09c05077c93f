"""Pulling: every feed with a `url` or a `box` is fetched into the cache, all at once. A failed pull changes nothing."""

import asyncio
import os
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from uuid import UUID

from duckdb import DuckDBPyConnection

from corehub.config import Feed, reveal
from corehub.home import Home
from corehub.pulling import box, replies
from corehub.pulling.web import PullFailed, Web, connect
from corehub.warehouse import log

_STEM = "pulled"


def pull(db: DuckDBPyConnection, home: Home, feeds: Sequence[Feed], run_id: UUID) -> None:
    """Each attempt is a process in the log, named `pull <feed>`."""
    for feed in feeds:  # a variable that is not set stops the run before anything is fetched
        for secret in filter(None, [feed.url, feed.username, feed.password, *dict(feed.box or {}).values()]):
            reveal(secret)

    async def logged(feed: Feed) -> None:
        with log.process(db, run_id, f"pull {feed.name}", {"feed": feed.name}) as process:
            try:
                await _pull(feed, home.cache / feed.name, process.started)
            except PullFailed as failure:
                process.status, process.message = "Failed", str(failure)

    async def all_at_once() -> None:
        await asyncio.gather(*map(logged, feeds))

    asyncio.run(all_at_once())


async def _pull(feed: Feed, folder: Path, started: datetime) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / ".download"  # landing ignores a hidden file
    try:
        async with connect(feed.timeout) as web:
            name = await (box.download(web, feed.box, draft) if feed.box else _download(web, feed, draft))
        is_slate = feed.kind.name.startswith("slate_")
        kept = folder / (_STEM + await asyncio.to_thread(replies.suffix, draft, name, is_slate))
        os.utime(draft, (started.replace(tzinfo=UTC).timestamp(),) * 2)  # an extract is as old as the request for it
        draft.replace(kept)
    finally:
        draft.unlink(missing_ok=True)
    for other in set(folder.glob(f"{_STEM}.*")) - {kept}:
        other.unlink()


async def _download(web: Web, feed: Feed, target: Path) -> str:
    assert feed.url
    login = (reveal(feed.username), reveal(feed.password) if feed.password else "") if feed.username else None
    return await web.download(reveal(feed.url), target, login=login)
