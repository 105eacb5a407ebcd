"""The Flask app."""

import re
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from api.http.cors import allow_origins
from api.http.problems import answer_with_problems
from api.pages import pages
from api.pages.compression import compress_answers
from api.routes import RESOURCES
from api.service import Service

_API_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"),
    ("X-Content-Type-Options", "nosniff"),
]
_PAGE_HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
]
# A module runs under its page's policy. Repeating that would add a sixth to the table screen's download.
_MODULE = re.compile(r"/app/\w+/js/.+\.js")
_MODULE_HEADERS = [("X-Content-Type-Options", "nosniff")]


def create_app(service: Service) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.extensions["referee"] = service
    app.url_map.merge_slashes = False
    for blueprint in (*RESOURCES, pages):
        app.register_blueprint(blueprint)
    answer_with_problems(app)
    compress_answers(app)
    allow_origins(app, service.settings.cors)
    wsgi_app = _with_security_headers(app.wsgi_app)
    if proxies := service.settings.proxies:
        wsgi_app = ProxyFix(wsgi_app, x_for=proxies, x_proto=proxies, x_host=proxies)
    app.wsgi_app = wsgi_app  # type: ignore[method-assign,assignment]
    return app


def _security_headers(path: str) -> list[tuple[str, str]]:
    if path.startswith("/v1/"):
        return _API_HEADERS
    return _MODULE_HEADERS if _MODULE.fullmatch(path) else _PAGE_HEADERS


def _with_security_headers(app: WSGIApplication) -> WSGIApplication:
    def secured(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        added = _security_headers(environ.get("PATH_INFO", ""))

        def start(
            status: str, headers: list[tuple[str, str]], error: Any = None
        ) -> Callable[[bytes], object]:
            return start_response(status, headers + added, error)

        return app(environ, start)

    return secured
