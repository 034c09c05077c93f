"""dbt's own docs page, with its data inside, so that it opens from a disk."""

import json
import re
from pathlib import Path

from dbt.task.docs import DOCS_INDEX_FILE_PATH

from corehub.site.artifacts import Json

_OFFLINE = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"
# dbt's page is at least 960 pixels wide. In a narrower window, its search stands in for the sidebar.
_NARROW = """<style>@media (max-width: 959px) {
    .app { min-width: 0 !important } .app-menu { display: none !important }
    .app-frame { width: 100% !important } .app-pad, .app-pad-h { padding-inline: 10px !important }
    .panel-body { padding-inline: 12px !important; overflow-x: auto }
}</style>"""
_MENDS = {
    '<meta charset="utf-8">': f'<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{_OFFLINE}">',
    "<title>dbt Docs</title>": f"<title>dbt docs · corehub</title>{_NARROW}",
    # As dbt ships it, the page asks for these as files, which do not exist.
    "${require('./assets/favicons/favicon.ico')}": "../icon.svg",
    'xlink:href="{{ getIcon': 'ng-attr-href="{{ getIcon',
}
_WAY_BACK = (
    "[Start](../index.html) · [Feeds and their last refresh](../feeds.html) · [Diagram of Core](../core.html) · "
    "The round button at the bottom right opens the lineage graph.\n\n"
)


def render(manifest: Json, catalog: Json) -> dict[str, str]:
    docs = {
        key: doc | {"block_contents": _WAY_BACK + doc["block_contents"]}
        for key, doc in manifest["docs"].items()
        if doc["name"] == "__overview__"
    }
    # No text of a description can close the script that it is in.
    data = {
        name: json.dumps(artifact).replace("<", "\\u003c")
        for name, artifact in {"manifest": manifest | {"docs": docs}, "catalog": catalog}.items()
    }
    page = Path(DOCS_INDEX_FILE_PATH).read_text(encoding="utf-8")
    for old, new in _MENDS.items():
        page = page.replace(old, new)
    page = re.sub(r'"(MANIFEST|CATALOG).JSON INLINE DATA"', lambda found: data[found[1].lower()], page, count=2)
    return {"dbt/index.html": page} | {f"dbt/{name}.json": text for name, text in data.items()}
