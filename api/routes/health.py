from importlib.metadata import version
from typing import Literal

from flask import Response

from api.http.resource import Resource, reply
from api.service import service
from events.results import ServiceResult

resource = Resource("health", "Whether the server is up.")
VERSION = version("rdi-referee")


class Health(ServiceResult, frozen=True, kw_only=True):
    status: Literal["ok"]
    version: str
    needs_host_key: bool
    """Whether starting or importing a game takes a `Host-Key`."""
    camera: bool
    """Whether photos can be read. With Redis, that is while a worker with the extra `camera` is running."""


@resource.operation("GET /health", {200: Health}, problems=(503,))
def get_health() -> Response:
    """Check that the store answers"""
    service().store.ping()
    needs_host_key, camera = bool(service().settings.host_key), service().jobs.photos.can_read()
    return reply(Health(status="ok", version=VERSION, needs_host_key=needs_host_key, camera=camera))
