"""Keeping other sites out of a server that has no login: a page elsewhere can neither read it nor act through it."""

import secrets

from flask import Flask, Response, abort, request

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def install(app: Flask) -> None:
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]  # any other name may be DNS rebinding
    token = app.jinja_env.globals["csrf_token"] = secrets.token_urlsafe()

    @app.before_request
    def refuse_forged_forms() -> None:
        if request.method == "POST":
            if request.origin not in (None, f"http://{request.host}"):
                abort(403, "This form was sent from another site. Nothing was changed.")
            if not secrets.compare_digest(request.form.get("csrf_token", "").encode(), token.encode()):
                abort(403, "This form is out of date, and nothing was changed. Go back, reload, and send it again.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if request.endpoint != "static":
            response.cache_control.no_store = True  # personal data stays off the browser's disk
        return response
