"""`corehub explain`: why two records are, or are not, one person, as a page that needs no network."""

import json
from importlib.resources import files
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection
from jinja2 import Template
from splink.internals.charts import WaterfallChart
from splink.internals.waterfall_chart import records_to_waterfall_data

from corehub import sql
from corehub.errors import UsageError
from corehub.resolution import linkage
from corehub.resolution.cleaning import load_nicknames
from corehub.resolution.model import Model
from corehub.resolution.scoring import choose_pairs
from corehub.resolution.statements import read_sql

_SCRIPTS = ("vega@", "vega-lite@", "vega-embed@")  # in the order that they load


def explain(db: DuckDBPyConnection, left: int, right: int) -> str:
    """Takes two PersonIds, and returns the page."""
    if not sql.value(db, "select count(*) from duckdb_tables() where table_name = 'PersonResolved'"):
        raise UsageError("Nobody has been matched yet. Run `corehub run` first.")
    records = [_record(db, person_id) for person_id in (left, right)]
    model = Model.load(db)
    assert model
    db.execute("create temp view nicknames as from vocabulary.nickname")
    load_nicknames(db)
    choose_pairs(db, f"(select {records[0]['profile_id']} as left_id, {records[1]['profile_id']} as right_id)")
    settings = linkage.splink_settings(model)
    [prediction] = sql.rows(db, linkage.prediction_sql(settings))
    waterfall = WaterfallChart(records_to_waterfall_data([prediction], settings, hide_details=True))
    charts: list[dict[str, Any]] = [waterfall.chart_dict, settings.match_weights_chart().chart_dict]
    del charts[0]["params"][0]["bind"]  # a slider over the one pair
    page = Template(Path(__file__).with_name("explanation.html").read_text(encoding="utf-8"), autoescape=True)
    return page.render(records=records, charts=json.loads(json.dumps(charts, default=str)), scripts=_scripts())


def _record(db: DuckDBPyConnection, person_id: int) -> sql.Row:
    if found := sql.rows(db, read_sql("explained_record"), [person_id]):
        return found[0]
    raise UsageError(f"No record has the PersonId {person_id}. Find it in Core.Person or interface.match_review.")


def _scripts() -> list[str]:
    bundled = list((files("splink") / "internals" / "files" / "external_js").iterdir())
    return [file.read_text(encoding="utf-8") for name in _SCRIPTS for file in bundled if file.name.startswith(name)]
