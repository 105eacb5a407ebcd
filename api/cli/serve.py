import re
from contextlib import ExitStack, closing
from typing import Any

import click

from api import network
from api.cli.common import data_option, one_line_errors, pack_option, redis_option
from api.cli.terminal import say, show_qr_code
from api.settings import ServerSettings

_DEFAULTS = ServerSettings()
_ORIGIN = re.compile(r"([a-z][a-z0-9+.-]*)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def _origin(typed: str) -> str:
    """As a browser sends it."""
    if typed == "*":
        return typed
    if not (found := _ORIGIN.fullmatch(typed.strip().lower())):
        raise click.BadParameter(f"{typed} is no origin. Give one such as https://example.org, with no path.")
    scheme, host, port = found.groups("")
    return f"{scheme}://{host}{'' if port == _USUAL_PORTS.get(scheme) else port}"


@click.command(context_settings={"auto_envvar_prefix": "REFEREE", "show_default": True})
@click.option("--host", default=_DEFAULTS.host, show_envvar=True, help="127.0.0.1 keeps phones out.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_envvar=True, help="0 picks a free one."
)
@data_option
@redis_option
@pack_option(help="Described cards for every new game. May be repeated.")
@click.option("--host-key", metavar="KEY", show_envvar=True, help="Only those who have it may start games.")
@click.option("--no-worker", is_flag=True, show_envvar=True, help="With Redis, start no worker.")
@click.option(
    "--proxies",
    type=click.IntRange(0, 10),
    default=_DEFAULTS.proxies,
    show_envvar=True,
    help="How many reverse proxies stand in front.",
)
@click.option(
    "--cors",
    metavar="ORIGIN",
    multiple=True,
    show_envvar=True,
    callback=lambda _context, _option, given: tuple(map(_origin, given)),
    help="Let web pages from here call the API, such as https://example.org, or * for all. May be repeated.",
)
@click.option(
    "--heartbeat",
    type=click.FloatRange(0.01, 60),
    metavar="SECONDS",
    default=_DEFAULTS.heartbeat,
    show_envvar=True,
    help="How often a quiet stream shows that it is alive.",
)
def serve(port: int, no_worker: bool, **given: Any) -> None:
    """Serve the phone app and the API on the local network."""
    from gevent import monkey

    monkey.patch_all()

    from api.app import create_app
    from api.server import serving
    from api.server.worker_process import worker_process
    from api.service import Service

    settings = ServerSettings(**given)
    with ExitStack() as running, one_line_errors():
        listener = running.enter_context(serving.listen(settings.host, port))
        service = running.enter_context(closing(Service(settings)))
        for risk in service.store.risks():
            say(f"Warning: {risk}", err=True)
        if settings.redis_url and not no_worker:
            running.enter_context(worker_process(settings.redis_url))
        party = None if settings.host_key else service.parties.home_code()
        service.warm_up()
        serving.serve_until_stopped(
            create_app(service),
            listener,
            ready=lambda: _announce(settings.host, listener.getsockname()[1], service.store.name, party),
        )


def settings_from_environment() -> ServerSettings:
    """What `referee serve` would take from the environment, for another server's use."""
    given = serve.make_context("serve", []).params
    return ServerSettings(**{name: given[name] for name in ServerSettings.__struct_fields__})


def _announce(host: str, port: int, store: str, party: str | None) -> None:
    address = (network.lan_address() or "127.0.0.1") if network.is_everywhere(host) else host
    url = network.http_url(address, port)
    if network.is_loopback(address):
        hint = "Only this machine can open it."
    else:
        hint = "Scan the code with a phone on the same Wi-Fi."
    link = f"{url}/#party={party}" if party else url
    show_qr_code(link)
    lines = [f"The referee is at {url}", hint]
    lines += [f"Your party's games and cards: {link}"] if party else []
    lines.append(f"API explorer: {url}/docs")
    say("\n".join([*lines, f"Games are kept in {store}. Ctrl-C stops the referee."]))
