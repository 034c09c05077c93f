"""The Flask application, and the server that it runs in."""

import fcntl
import logging
import secrets
import shutil
import signal
from collections.abc import Callable, Iterable
from typing import Any

import duckdb
from flask import Flask, g, render_template, request, url_for
from flask.typing import ResponseReturnValue
from waitress.server import create_server
from werkzeug.exceptions import HTTPException, SecurityError

from corehub import limits
from corehub.console import accounts, guards
from corehub.console.context import Console, NothingBuilt, console
from corehub.console.differences import changed_from, marked_against
from corehub.console.formats import FILTERS, none_as_blank
from corehub.console.mirror import scratch
from corehub.console.pages import PAGES
from corehub.errors import CorehubError, UsageError
from corehub.home import Home


def create_app(home: Home) -> Flask:
    app = Flask(__name__)
    app.extensions["console"] = Console(home)
    app.secret_key = secrets.token_bytes()  # the cookie only carries a message to the next page
    app.config.update(SESSION_COOKIE_NAME="corehub", SESSION_COOKIE_SAMESITE="Strict")
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "finalize": none_as_blank}
    app.jinja_env.filters.update(FILTERS, marked_against=marked_against, changed_from=changed_from)
    app.jinja_env.globals.update(console=console, url_with=_url_with)
    guards.install(app)
    for page in PAGES:
        app.register_blueprint(page)
    app.context_processor(_frame)
    app.teardown_request(_close_cursor)
    app.register_error_handler(SecurityError, lambda _: ("Open the console as 127.0.0.1 or localhost.\n", 400))
    for fault in (HTTPException, CorehubError, OSError):
        app.register_error_handler(fault, _show_fault)
    for absence in (NothingBuilt, duckdb.CatalogException):
        app.register_error_handler(absence, lambda _: render_template("not_built.html"))
    return app


def serve(home: Home, port: int, allowed: Iterable[str], on_ready: Callable[[str], None]) -> None:
    with (home.work / "console.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(f"A console is already serving {home.root}. Use that one, or stop it first.") from None
        shutil.rmtree(scratch(home))  # what a killed console left
        app = create_app(home)
        accounts.install(app, allowed)
        try:
            server: Any = create_server(app, host="127.0.0.1", port=port, max_request_body_size=limits.MAX_BYTES)
        except OSError as error:
            raise UsageError(f"Port {port} cannot be used: {error.strerror}. Choose another with --port.") from None
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            app.extensions["console"].mirror.current()
            on_ready(f"http://127.0.0.1:{server.effective_port}/")
            server.run()
        finally:
            shutil.rmtree(scratch(home), ignore_errors=True)


def _frame() -> dict[str, object]:
    return {"timezone": g.copy.timezone if g.get("copy") else "UTC"}


def _url_with(**changes: Any) -> str:
    """This page's address, with some arguments changed."""
    kept = {name: text for name, text in request.args.items() if name.isalpha() and name != "endpoint"}
    return url_for(request.endpoint or "", **(kept | (request.view_args or {}) | changes))


def _close_cursor(_: BaseException | None) -> None:
    if "db" in g:
        g.db.close()


def _show_fault(error: Exception) -> ResponseReturnValue:
    if isinstance(error, HTTPException):
        return render_template("fault.html", title=error.name, message=error.description), error.code or 500
    return render_template("fault.html", title="That did not work", message=str(error)), 500
