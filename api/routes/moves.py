from contextlib import suppress

from flask import Response
from msgspec import UNSET, UnsetType

import referee
from api.http.resource import Resource, reply
from api.routes.table import table_news
from api.schemas.inputs import At, Nothing, Seq
from api.schemas.outputs import Appended, TableNews, game_state
from api.service import service
from events import Caller, LimitReached, NotFound, Ruling, Terms, Written
from events.entry import StepId
from events.results import ServiceResult
from referee.model.moves import Input, Move, Who
from referee.model.options import Option
from referee.refusal import Malformed

resource = Resource("moves", "Tell the referee what is played, ask what could be, and take it back.")


class OptionsQuery(Input, frozen=True, kw_only=True):
    player: Who | None = None
    """A player's id or name. With none: every player's options, and the table's."""
    at: At | None = None
    """What could have been done after this entry, for correcting the past."""


class Options(ServiceResult, frozen=True, kw_only=True):
    seq: int
    """The entry after which these hold."""
    player: str | None
    options: list[Option]


class WriteQuery(Input, frozen=True, kw_only=True):
    after: Seq | None = None
    """The answer also has `table`, which is what `GET /games/{id}/table` gives for this `after`."""


class Undo(Input, frozen=True, kw_only=True):
    to: Seq | None = None
    """The last entry to keep. With none, one move or correction is taken back."""
    step: StepId | None = None
    """In place of `to`: the last move of the line of play to keep, as it has been corrected since."""
    keep_corrections: bool = True
    """With `to`: later corrections still hold for the moves that are kept, unless no move follows those."""


@resource.operation("POST /games/<id>/moves", {201: Appended}, problems=(422,))
def make_move(caller: Caller, terms: Terms, query: WriteQuery, body: Move) -> Response:
    """Make a move

    A move that would be legal once nobody had responded takes that silence for consent, and says so in its
    events. A refusal changes nothing.
    """
    return appended(
        caller, query, service().games.move(caller, service().house_cards.brought_to(body), terms)
    )


@resource.operation("POST /games/<id>/validate", {200: Ruling})
def validate_move(caller: Caller, body: Move) -> Response:
    """Ask what a move would get

    Nothing is appended, and nobody else is told.
    """
    return reply(service().games.validate(caller.game, body))


@resource.operation("GET /games/<id>/options", {200: Options}, problems=(404,))
def get_options(caller: Caller, query: OptionsQuery) -> Response:
    """List what a player could do now

    Fill an option's `slots` into its `move`, and send that.
    """
    state, player_id = service().games.state(caller.game, query.at), None
    if query.player is not None:
        player = referee.find_player(state, query.player)
        if player is None:
            raise NotFound("unknown_player", f"Nobody called {query.player} is at this table.")
        player_id = player.id
    return reply(Options(seq=state.seq, player=player_id, options=list(referee.options(state, player_id))))


@resource.operation("POST /games/<id>/undo", {201: Appended})
def undo(caller: Caller, terms: Terms, query: WriteQuery, body: Undo) -> Response:
    """Undo

    Takes back the last move or correction in force, or with `to` the moves after that entry.
    """
    if body.step is not None and body.to is not None:
        raise Malformed("step", "give either `step` or `to`")
    if keep := body.step or (body.keep_corrections and body.to):
        return appended(caller, query, service().games.undo_to_move(caller, keep, terms))
    return appended(caller, query, service().games.undo(caller, body.to, terms))


@resource.operation("POST /games/<id>/redo", {201: Appended})
def redo(caller: Caller, terms: Terms, query: WriteQuery, body: Nothing) -> Response:
    """Redo

    Reverses the latest undo, whole, until a new move is made.
    """
    return appended(caller, query, service().games.redo(caller, terms))


def appended(caller: Caller, query: WriteQuery, written: Written) -> Response:
    table: TableNews | UnsetType = UNSET
    if query.after is not None:
        # The entry is saved by now, so this must not be answered as a refusal.
        with suppress(LimitReached):
            table = table_news(caller.game, query.after)
    answer = Appended(
        seq=written.seq,
        events=written.events,
        warnings=written.warnings,
        state=game_state(written.state, written.steps),
        table=table,
    )
    return reply(answer, 201, {"ETag": f'"{written.seq}"'})
