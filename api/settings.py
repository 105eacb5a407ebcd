"""How a server is set up. `api.cli.serve` fills this from flags and the environment."""

from pathlib import Path

from msgspec import Struct


class ServerSettings(Struct, frozen=True, kw_only=True):
    data: Path | None = None
    redis_url: str | None = None
    packs: tuple[Path, ...] = ()
    host: str = "0.0.0.0"
    host_key: str | None = None
    proxies: int = 0
    """How many reverse proxies stand in front, whose X-Forwarded headers are to be believed."""
    heartbeat: float = 10.0
    cors: tuple[str, ...] = ()
    """The origins whose web pages may call the API."""


class CannotStart(Exception):
    """Its message is one line for the person who started the server."""
