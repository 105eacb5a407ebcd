import io
from urllib.parse import quote, urlsplit

import segno
from flask import Response, request

from api import network
from api.http.problems import Fault, malformed
from api.http.resource import Media, Resource, reply
from api.schemas.inputs import Nothing
from api.schemas.outputs import GameState, game_state
from api.service import service
from events import Caller, Terms
from events.results import Role, ServiceResult
from referee.model.moves import Input, Who

resource = Resource(
    "access", "Join codes, tokens and seats. The code is full trust; seats only prevent slips."
)
_LONGEST_HOST = 300


class Join(Input, frozen=True, kw_only=True):
    code: Who
    player: Who | None = None
    """The seat to take, by id or name. With none, the token is a watcher's."""
    table: bool = False
    """Ask for a token that acts for every seat."""


class Joined(ServiceResult, frozen=True, kw_only=True):
    id: str
    token: str
    role: Role
    player: str | None
    state: GameState


class Holder(ServiceResult, frozen=True, kw_only=True):
    """What a token is."""

    id: str
    """The game that it opens."""
    role: Role
    player: str | None
    code: str | None
    """Null for a watcher."""


class Invitation(ServiceResult, frozen=True, kw_only=True):
    code: str
    link: str
    """Opens the phone app and joins. The code is in the fragment, so it reaches no server's log."""


class Revoke(Input, frozen=True, kw_only=True):
    """With neither field, every token but the caller's is revoked."""

    player: Who | None = None
    watchers: bool = False


class Revoked(ServiceResult, frozen=True, kw_only=True):
    revoked: int


@resource.operation("POST /join", {200: Joined}, problems=(404, 429, 503))
def join(body: Join) -> Response:
    """Join a game with its code

    Joining again gives a seat back. Wrong codes are rate-limited.
    """
    games = service().games
    joined = games.join(body.code, body.player, table=body.table, client=request.remote_addr or "")
    state = game_state(joined.state, games.steps(joined.id, joined.state.seq))
    return reply(
        Joined(id=joined.id, token=joined.token, role=joined.role, player=joined.player, state=state)
    )


@resource.operation("GET /games/<id>/me", {200: Holder})
def get_holder(caller: Caller) -> Response:
    """Ask what a token is"""
    code = None if caller.role == "watcher" else service().games.code(caller)
    return reply(Holder(id=caller.game, role=caller.role, player=caller.player, code=code))


@resource.operation("GET /games/<id>/invite", {200: Invitation}, problems=(403,))
def get_invitation(caller: Caller) -> Response:
    """Get the code and a link for joining"""
    return reply(_invitation(service().games.code(caller)))


@resource.operation("GET /games/<id>/invite.svg", {200: Media("image/svg+xml")}, problems=(403,))
def get_invitation_qr(caller: Caller) -> Response:
    """Get that link as a QR code"""
    picture = io.BytesIO()
    qr = segno.make_qr(_invitation(service().games.code(caller)).link, error="m")
    qr.save(picture, kind="svg", scale=8, light="#fff", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), content_type="image/svg+xml")


@resource.operation("POST /games/<id>/code", {200: Invitation})
def change_code(caller: Caller, terms: Terms, body: Nothing) -> Response:
    """Change the join code

    For the table's token only. Tokens already given out stay good.
    """
    return reply(_invitation(service().games.change_code(caller, terms)))


@resource.operation("POST /games/<id>/revoke", {200: Revoked}, problems=(404,))
def revoke_tokens(caller: Caller, terms: Terms, body: Revoke) -> Response:
    """Revoke tokens

    For the table's token only. Their streams end. Whoever knows the code can join again, so change it too.
    """
    count = service().games.revoke(caller, body.player, watchers=body.watchers, terms=terms)
    return reply(Revoked(revoked=count))


def _invitation(code: str) -> Invitation:
    return Invitation(code=code, link=f"{_origin()}/#join={quote(code)}")


def _origin() -> str:
    """Where the request came to, unless that means nothing to a phone and a better address is served."""
    try:
        came_to = urlsplit(request.host_url)
        name, port = came_to.hostname, came_to.port
    except ValueError:
        name = None
    if not name or len(name) > _LONGEST_HOST:
        raise malformed(Fault("Host", "Must be a host's name or address."))
    only_here = network.is_loopback(name) or network.is_everywhere(name)
    settings = service().settings
    on_the_lan = network.is_everywhere(settings.host) and not settings.proxies
    if only_here and on_the_lan and (lan := network.lan_address()):
        return network.http_url(lan, port or 80)
    return request.host_url.rstrip("/")
