"""The phone app's files and the API explorer."""

import hashlib
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path, PurePosixPath

import msgspec
from flask import Blueprint, Response, abort, current_app, request, send_file
from werkzeug.security import safe_join

from api import openapi
from api.pages.release import PAGE, WORKER, Release, release_in

pages = Blueprint("pages", __name__)

_PACKAGE = Path(__file__).parents[1]
# Python asks Windows' registry for these, and it often says that a script is text/plain.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}


@pages.get("/")
@pages.get(f"/{WORKER}", defaults={"name": WORKER})
def phone_app(name: str = PAGE) -> Response:
    """These two name the present release, so a browser must ask for them each time."""
    release = _release()
    response = _from_release(release, name, "no-cache")
    response.set_etag(release.id)
    response.make_conditional(request)
    return response


@pages.get("/app/<release_id>/<path:name>")
def release_file(release_id: str, name: str) -> Response:
    """Another release's files are not found, so that no page can mix two."""
    release = current_app.extensions.get("phone_app")
    if release is None or release.id != release_id:
        release = _release()
    if release.id != release_id:
        abort(404)
    return _from_release(release, name, "max-age=31536000, immutable")


@pages.get("/static/<path:name>")
def static_file(name: str) -> Response:
    return _file(_folder(), name)


@pages.get("/docs/", strict_slashes=False)
@pages.get("/docs/<name>")
def explorer(name: str = "index.html") -> Response:
    return _file(_PACKAGE / "explorer", name)


@pages.get("/docs/swagger/<name>")
def explorer_library(name: str) -> Response:
    return _file(Path(str(files("flask_swagger_ui"))) / "dist", name)


@pages.get("/v1/openapi.json")
def openapi_json() -> Response:
    return Response(_document(), content_type="application/json")


@cache
def _document() -> bytes:
    return msgspec.json.encode(openapi.document())


def _folder() -> Path:
    return Path(current_app.config.get("PHONE_APP", _PACKAGE / "static"))


def _release() -> Release:
    release = current_app.extensions["phone_app"] = release_in(_folder())
    return release


def _from_release(release: Release, name: str, caching: str) -> Response:
    if name not in release.files:
        abort(404)
    mimetype = _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return Response(release.files[name], headers={"Cache-Control": caching}, mimetype=mimetype)


def _file(folder: Path, name: str) -> Response:
    """A browser must ask each time, and gets 304 only for the same bytes: no stale app after an upgrade."""
    joined = safe_join(str(folder), name)
    try:
        path = Path(joined or "")
        found = path.stat() if joined and path.is_file() else None
    except (OSError, ValueError):
        found = None
    if found is None:
        abort(404)
    digest = _digest(path, found.st_ino, found.st_ctime_ns, found.st_mtime_ns, found.st_size)
    response = send_file(path, _TYPES.get(path.suffix), conditional=False, etag=digest)
    # Installers give files arbitrary dates.
    del response.headers["Last-Modified"]
    response.make_conditional(request)
    return response


@lru_cache(maxsize=512)
def _digest(path: Path, *_version: int) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:32]
