"""Lets web pages from other origins call the API. Tokens travel in a header, so no cookie is allowed."""

import re
from collections.abc import Collection

from flask import Flask
from flask_cors import CORS

_EXPOSED = ["ETag", "Location", "Retry-After", "Content-Disposition", "Allow", "WWW-Authenticate"]
_PREFLIGHT_SECONDS = 7200


def allow_origins(app: Flask, origins: Collection[str]) -> None:
    if not origins:
        return
    # The library would take the brackets of an IPv6 address for a pattern, which need match only the start.
    exact = [re.compile(rf"{re.escape(origin)}\Z") for origin in origins]
    CORS(
        app,
        resources="/v1/.*",
        origins="*" if "*" in origins else exact,
        expose_headers=_EXPOSED,
        max_age=_PREFLIGHT_SECONDS,
    )
