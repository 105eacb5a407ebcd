from flask import Response, request

from api.http.resource import Media, Resource, reply
from api.routes import invitations
from api.routes.invitations import Invitation
from api.schemas.inputs import Nothing
from api.schemas.outputs import GameState, game_state
from api.service import service
from events import Caller, Terms
from events.results import Role, ServiceResult
from referee.model.moves import Input, Who

resource = Resource(
    "access", "Join codes, tokens and seats. The code is full trust; seats only prevent slips."
)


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
    taken: list[str]
    """The players whose seats somebody holds, this one included."""


class Holder(ServiceResult, frozen=True, kw_only=True):
    """What a token is."""

    id: str
    """The game that it opens."""
    role: Role
    player: str | None
    code: str | None
    """Null for a watcher."""
    taken: list[str]
    """The players whose seats somebody holds."""
    party: str | None
    """The id of the party that the game belongs to."""
    rematch: str | None
    """In a party, the code of this game's rematch while that is being played. Null for a watcher."""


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
    taken = sorted(games.seats_taken(joined.id))
    return reply(
        Joined(
            id=joined.id, token=joined.token, role=joined.role, player=joined.player, state=state, taken=taken
        )
    )


@resource.operation("GET /games/<id>/me", {200: Holder})
def get_holder(caller: Caller) -> Response:
    """Ask what a token is"""
    games, parties, at_the_table = service().games, service().parties, caller.role != "watcher"
    rematch = parties.rematch_of(caller.game) if at_the_table else None
    holder = Holder(
        id=caller.game,
        role=caller.role,
        player=caller.player,
        code=games.code(caller) if at_the_table else None,
        taken=sorted(games.seats_taken(caller.game)),
        party=parties.party_of(caller.game),
        rematch=rematch and games.store.code(rematch),
    )
    return reply(holder)


@resource.operation("POST /games/<id>/sign-out", {200: Revoked})
def sign_out(caller: Caller, body: Nothing) -> Response:
    """Give up a seat's token

    The seat is no longer shown as taken. The table's token and a watcher's hold no seat, and stay good.
    """
    return reply(Revoked(revoked=int(service().games.give_up_seat(caller))))


@resource.operation("GET /games/<id>/invite", {200: Invitation}, problems=(403,))
def get_invitation(caller: Caller) -> Response:
    """Get the code and a link for joining"""
    return reply(invitations.to("join", service().games.code(caller)))


@resource.operation("GET /games/<id>/invite.svg", {200: Media("image/svg+xml")}, problems=(403,))
def get_invitation_qr(caller: Caller) -> Response:
    """Get that link as a QR code"""
    return invitations.qr_code(invitations.to("join", service().games.code(caller)))


@resource.operation("POST /games/<id>/code", {200: Invitation})
def change_code(caller: Caller, terms: Terms, body: Nothing) -> Response:
    """Change the join code

    For the table's token only. Tokens already given out stay good.
    """
    return reply(invitations.to("join", service().games.change_code(caller, terms)))


@resource.operation("POST /games/<id>/revoke", {200: Revoked}, problems=(404,))
def revoke_tokens(caller: Caller, terms: Terms, body: Revoke) -> Response:
    """Revoke tokens

    For the table's token only. Their streams end. Whoever knows the code can join again, so change it too.
    """
    count = service().games.revoke(caller, body.player, watchers=body.watchers, terms=terms)
    return reply(Revoked(revoked=count))
