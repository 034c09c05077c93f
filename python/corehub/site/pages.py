"""The site's own pages, which read well on any screen and need no script."""

import re
from importlib.resources import files

from jinja2 import Environment, PackageLoader, pass_context
from jinja2.runtime import Context
from markdown_it import MarkdownIt
from markupsafe import Markup

from corehub.config import Config
from corehub.console.formats import FILTERS, none_as_blank
from corehub.reports.status import Status
from corehub.site.artifacts import Json
from corehub.site.diagram import core_diagram
from corehub.site.tables import LAYERS, tables_of
from corehub.warehouse import now

_PAGES = ("index", "feeds", "tables", "core", "rules")
_MARKDOWN = MarkdownIt("js-default").disable("image")  # this preset keeps HTML as text


def render(manifest: Json, catalog: Json, config: Config, report: Status) -> dict[str, str]:
    """Each file's text, by its path in the site."""
    tables = tables_of(manifest, catalog)
    introduction, rules = manifest["docs"]["doc.corehub.__overview__"]["block_contents"].split("\n---\n")
    jinja = Environment(
        loader=PackageLoader(__package__), autoescape=True, trim_blocks=True, lstrip_blocks=True, finalize=none_as_blank
    )
    jinja.filters.update(FILTERS, markdown=_markdown)
    jinja.globals.update(
        built=now(),
        config=config,
        diagram=core_diagram(tables.values()),
        exposures=manifest["exposures"],
        introduction=introduction,
        layers=LAYERS,
        report=report,
        rules=rules,
        tables=tables,
        timezone=config.timezone,
    )
    site = {f"{name}.html": jinja.get_template(f"{name}.html").render(root="", section=name) for name in _PAGES}
    for table in tables.values():
        site[table.page] = jinja.get_template("table.html").render(root="../", section="tables", table=table)
    static = files("corehub.console") / "static"
    return site | {name: (static / name).read_text(encoding="utf-8") for name in ("style.css", "icon.svg")}


@pass_context
def _markdown(context: Context, text: str) -> Markup:
    """A description, in which dbt's links to models lead to this site's pages."""
    return Markup(_MARKDOWN.render(re.sub(r"\(#!/model/([\w.]+)\)", rf"({context['root']}tables/\1.html)", text)))
