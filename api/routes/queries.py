from typing import Annotated, TypeVar

from flask import Response
from msgspec import Meta
from msgspec.structs import asdict, replace

import referee
from api import limits
from api.http.resource import Resource, reply
from api.routes.cards import character_id
from api.schemas.inputs import Seq
from api.service import service
from events import Caller, Refused, Ruling
from events.access.codes import is_id_of
from events.commands.make_move import as_ruling
from events.labels import label_of
from events.results import ServiceResult
from referee import queries
from referee.cards.card import Card
from referee.cards.descriptions.describe import as_description
from referee.cards.effects import Title
from referee.cards.library import Library
from referee.limits import SENTENCE
from referee.model.moves import CardRef, CardRefs, Input, Move, Seat, Setup
from referee.model.options import Option
from referee.model.outlook import Outlook
from referee.model.state import Settings, State
from referee.model.view import StateView
from referee.queries import Circumstances, Interaction, Reply, Responses
from referee.queries.facts import CardRow, described_rows
from referee.queries.scenes.reading.people import Company
from referee.queries.what_ifs import WHAT_IF_MOVES
from referee.refusal import Malformed, Refusal

T = TypeVar("T")
resource = Resource("queries", "Rules questions. Nothing is stored, and nobody else is told.")
Moves = Annotated[tuple[Move, ...], Meta(max_length=WHAT_IF_MOVES)]


class InteractionQuery(Input, frozen=True, kw_only=True):
    card: CardRef
    against: CardRef | CardRefs
    """A card, Drink or Event; or the totems of a combo, left to right."""
    circumstances: Circumstances = Circumstances()


class ResponsesQuery(Input, frozen=True, kw_only=True):
    against: CardRef | CardRefs
    """A card, Drink or Event; or the totems of a combo, left to right."""
    character: Title | None = None
    """Only this character's cards, and those that anyone may hold."""
    circumstances: Circumstances = Circumstances()


class WhatIf(Input, frozen=True, kw_only=True):
    setup: Setup
    moves: Moves = ()
    table: bool = False
    """Also give what a table screen shows: the last four fields of the answer, and each move's words."""


class GameWhatIf(Input, frozen=True, kw_only=True):
    moves: Moves = ()
    at: Seq | None = None
    """Start from the position after this entry, not from where the game stands."""
    setup: Setup | None = None
    """Start from this table instead, with the game's described cards."""
    table: bool = False
    """Also give what a table screen shows: the last four fields of the answer, and each move's words."""


class TriedMove(Ruling, frozen=True, kw_only=True):
    """What a move would get. Its `headline` and `label` are null if it is refused, or with no `table`."""

    headline: str | None = None
    label: str | None = None


class Rulings(ServiceResult, frozen=True, kw_only=True):
    rulings: tuple[TriedMove, ...]
    """One for each move. A refused move changes nothing, and the rest go on."""
    state: StateView
    opening: StateView | None = None
    """The state before any move."""
    options: tuple[Option, ...] | None = None
    outlook: Outlook | None = None
    cards: list[CardRow] | None = None
    """The described cards."""


class AskQuery(Input, frozen=True, kw_only=True):
    q: Annotated[str, Meta(max_length=SENTENCE)] = ""
    """The question, as a player would type it."""


class Replies(ServiceResult, frozen=True, kw_only=True):
    answers: list[Reply]


@resource.operation("POST /queries/interaction", {200: Interaction}, problems=(422,))
def get_interaction(body: InteractionQuery) -> Response:
    """Ask whether one card can answer another

    The referee lays a table on which `against` has just been played, and rules on `card` there. A name that
    fits no card is 422, with `suggestions`.
    """
    library = Library(service().house_cards.cards)
    return reply(_granted(queries.interaction(body.card, body.against, library, body.circumstances)))


@resource.operation("POST /queries/responses", {200: Responses}, problems=(404, 422))
def get_responses(body: ResponsesQuery) -> Response:
    """List what can answer a card, by character"""
    return _responses(body, service().house_cards.cards, Settings())


@resource.operation(
    "POST /queries/what-if", {200: Rulings}, problems=(422,), most_bytes=limits.CARDS_BODY_BYTES
)
def try_moves(body: WhatIf) -> Response:
    """Try moves on a table of your own"""
    with service().house_cards.added_to(body.setup) as setup:
        return _tried(_begun(setup), body)


@resource.operation("GET /queries/ask", {200: Replies})
def ask(query: AskQuery) -> Response:
    """Ask a rules question in your own words, or tell what happened

    Best answer first. There is none when nothing comes close. A story is played, and answered as a `scene`.
    """
    return reply(Replies(answers=queries.ask(query.q, Library(service().house_cards.cards))))


@resource.operation(
    "POST /parties/<id>/queries/interaction",
    {200: Interaction},
    problems=(422,),
    name="get_party_interaction",
)
@resource.operation("POST /games/<id>/queries/interaction", {200: Interaction}, problems=(422,))
def get_game_interaction(caller: Caller, body: InteractionQuery) -> Response:
    """Ask whether one card can answer another, with this game's or party's cards"""
    cards, settings = service().known_to(caller)
    library = Library(cards)
    return reply(
        _granted(queries.interaction(body.card, body.against, library, body.circumstances, settings))
    )


@resource.operation(
    "POST /parties/<id>/queries/responses", {200: Responses}, problems=(404, 422), name="get_party_responses"
)
@resource.operation("POST /games/<id>/queries/responses", {200: Responses}, problems=(404, 422))
def get_game_responses(caller: Caller, body: ResponsesQuery) -> Response:
    """List what can answer a card, with this game's or party's cards"""
    return _responses(body, *service().known_to(caller))


@resource.operation("POST /games/<id>/queries/what-if", {200: Rulings}, problems=(404, 422))
def try_game_moves(caller: Caller, body: GameWhatIf) -> Response:
    """Try moves on this game's position, now or after any entry

    Any token may try any player's moves.
    """
    games = service().games
    cards = games.state(caller.game).cards
    if body.setup is None:
        return _tried(replace(games.state(caller.game, body.at), cards=cards), body)
    if body.at is not None:
        raise Malformed("at", "Give a setup or an entry to start from, not both.")
    return _tried(_begun(_with_cards(body.setup, cards)), body)


@resource.operation("POST /parties/<id>/queries/what-if", {200: Rulings}, problems=(422,))
def try_party_moves(caller: Caller, body: WhatIf) -> Response:
    """Try moves on a table of your own, with this party's cards"""
    cards, _ = service().known_to(caller)
    return _tried(_begun(_with_cards(body.setup, cards)), body)


@resource.operation("GET /parties/<id>/queries/ask", {200: Replies}, name="ask_in_party")
@resource.operation("GET /games/<id>/queries/ask", {200: Replies})
def ask_in_game(caller: Caller, query: AskQuery) -> Response:
    """Ask a rules question, with this game's or party's cards and players"""
    cards, settings = service().known_to(caller)
    return reply(Replies(answers=queries.ask(query.q, Library(cards), settings, company=_company_of(caller))))


def _company_of(caller: Caller) -> Company:
    """A party's players are those of its latest game, on the usual values."""
    if not is_id_of("party", caller.game):
        return Company.at(service().games.state(caller.game), caller.player)
    latest = service().parties.latest_players(caller.game)
    return Company(tuple(Seat(name=one.name, character=one.character) for one in latest))


def _granted(answer: T | Refusal) -> T:
    if isinstance(answer, Refusal):
        raise Refused(answer)
    return answer


def _responses(body: ResponsesQuery, cards: tuple[Card, ...], settings: Settings) -> Response:
    character = character_id(body.character)
    return reply(
        _granted(queries.responses_to(body.against, Library(cards), body.circumstances, settings, character))
    )


def _with_cards(setup: Setup, cards: tuple[Card, ...]) -> Setup:
    return replace(setup, cards=(*map(as_description, cards), *setup.cards))


def _begun(setup: Setup) -> State:
    try:
        return referee.begin(_granted(referee.start(setup)))
    except Malformed as error:
        raise error.within("setup") from None


def _tried(opening: State, body: WhatIf | GameWhatIf) -> Response:
    rulings, state = [], opening
    for move, tried in zip(body.moves, queries.what_if(opening, body.moves), strict=True):
        ruling = TriedMove(**asdict(as_ruling(tried.ruling, referee.view(tried.state))))
        if body.table and not isinstance(outcome := tried.ruling, Refusal):
            headline, label = referee.headline(state, move, outcome), label_of(state, move, outcome)
            ruling = replace(ruling, headline=headline, label=label)
        rulings.append(ruling)
        state = tried.state
    answer = Rulings(rulings=tuple(rulings), state=referee.view(state))
    if body.table:
        answer = replace(
            answer,
            opening=referee.view(opening),
            options=referee.options(state),
            outlook=referee.outlook(state),
            cards=described_rows(Library(state.cards)),
        )
    return reply(answer)
