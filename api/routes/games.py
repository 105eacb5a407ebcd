from typing import Annotated

from flask import Response, request
from msgspec import Meta

import events
from api import limits
from api.http.headers import idempotency_key
from api.http.resource import Resource, reply
from api.schemas.inputs import At
from api.schemas.outputs import GameState, NewGame, game_state
from api.service import service
from events import Caller, Created, Export, Terms
from referee.limits import DESCRIBED_CARDS
from referee.model.moves import Description, Input, Seat, Setup
from workers.import_check import check_import_in_pieces

resource = Resource("games", "Start a game, see where it stands, and take it elsewhere.")


class Rematch(Input, frozen=True, kw_only=True):
    cards: Annotated[tuple[Description, ...], Meta(max_length=DESCRIBED_CARDS)] | None = None
    """In place of the game's described cards. A party's game takes no notice of them."""


class StateQuery(Input, frozen=True, kw_only=True):
    at: At | None = None
    """The state as it was after this entry."""


@resource.operation(
    "POST /games",
    {201: NewGame},
    problems=(422, 503),
    most_bytes=limits.CARDS_BODY_BYTES,
    host_key=True,
    headers=("Idempotency-Key",),
)
def create_game(body: Setup) -> Response:
    """Start a game

    Players are in turn order. Any tracked value may be given, to start from the position on the table.
    """
    with service().house_cards.added_to(body) as setup:
        return new_game(service().games.create(setup, idempotency_key()))


@resource.operation(
    "POST /games/<id>/rematch", {201: NewGame}, problems=(422,), most_bytes=limits.CARDS_BODY_BYTES
)
def rematch(caller: Caller, terms: Terms, body: Rematch) -> Response:
    """Start a new game with these seats and described cards

    In a party it gets the party's present cards, and whoever asks while it is being played gets that game.
    """
    seats = tuple(Seat(character=player.character) for player in service().games.state(caller.game).players)
    with service().house_cards.added_to(Setup(players=seats, cards=body.cards or ())) as setup:
        return new_game(service().parties.rematch(caller, terms, None if body.cards is None else setup.cards))


@resource.operation(
    "GET /games/<id>", {200: GameState, 304: None}, problems=(404,), headers=("If-None-Match",)
)
def get_state(caller: Caller, query: StateQuery) -> Response:
    """Get the state, now or after any entry"""
    games = service().games
    view = games.view(caller.game, query.at)
    tag = {"ETag": f'"{view.seq}"'}
    if request.if_none_match.contains_weak(str(view.seq)):
        return Response(status=304, headers=tag)
    return reply(game_state(view, games.steps(caller.game, view.seq)), headers=tag)


@resource.operation("GET /games/<id>/export", {200: Export})
def export_game(caller: Caller) -> Response:
    """Export the whole game

    The document holds no code, token or key.
    """
    pieces = service().games.export_in_pieces(caller.game)
    headers = {"Content-Disposition": f'attachment; filename="game-{caller.game}.json"'}
    return Response(pieces, headers=headers, content_type="application/json")


@resource.operation(
    "POST /games/import",
    {201: NewGame},
    problems=(503,),
    body=Export,
    most_bytes=events.limits.IMPORT_BYTES,
    host_key=True,
)
def import_game(body: list[bytes]) -> Response:
    """Import an exported game

    It is checked whole and never judged again. It gets a new id, code and token.
    """
    return new_game(service().games.import_checked(check_import_in_pieces(body)))


def new_game(created: Created) -> Response:
    state = game_state(created.state, service().games.steps(created.id, created.state.seq))
    answer = NewGame(id=created.id, code=created.code, token=created.token, state=state)
    return reply(answer, 201, {"Location": f"/v1/games/{created.id}", "ETag": f'"{state.seq}"'})
