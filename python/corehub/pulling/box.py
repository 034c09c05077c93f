"""A file behind a Box shared link, read by an app with client credentials."""

import json
from pathlib import Path
from urllib.parse import quote

from corehub.config import Box, reveal
from corehub.pulling.web import PullFailed, Web


async def download(web: Web, box: Box, target: Path) -> str:
    """Writes the file to `target`, and returns its name."""
    api = reveal(box.api_url).rstrip("/")
    credentials = {
        "grant_type": "client_credentials",
        "client_id": reveal(box.client_id),
        "client_secret": reveal(box.client_secret),
        "box_subject_type": "enterprise",
        "box_subject_id": reveal(box.enterprise_id),
    }
    step = "Signing in to Box"
    try:
        await web.download(f"{api}/oauth2/token", target, form=credentials)
        [token] = _take(target, "access_token")

        step = "Opening the shared link"
        headers = {"Authorization": f"Bearer {token}", "BoxApi": f"shared_link={reveal(box.shared_link)}"}
        await web.download(f"{api}/2.0/shared_items", target, headers=headers)
        item_type, item_id, name = _take(target, "type", "id", "name")
        if item_type != "file":
            raise PullFailed("It leads to no file. Share the workbook itself, not its folder.")

        step = "Downloading from Box"
        await web.download(f"{api}/2.0/files/{quote(item_id, safe='')}/content", target, headers=headers)
    except PullFailed as failure:
        raise PullFailed(f"{step}: {failure}") from None
    return name


def _take(reply: Path, *keys: str) -> list[str]:
    """The reply is removed, as it may hold a token."""
    try:
        fields = json.loads(reply.read_bytes())
        return [str(fields[key]) for key in keys]
    except (ValueError, KeyError, TypeError):
        raise PullFailed("The reply is not one of Box's.") from None
    finally:
        reply.unlink()
