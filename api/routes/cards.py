from typing import Annotated

from flask import Response
from msgspec import Meta, field

from api.http.problems import Problem
from api.http.resource import Resource, reply
from api.service import service
from events import Caller
from events.results import ServiceResult
from referee import limits
from referee.cards.descriptions.checks import mistakes_in
from referee.cards.descriptions.validation import read_description
from referee.cards.effects import Title
from referee.cards.library import Library, NoSuchCard
from referee.cards.printed import Reading, read_card
from referee.cards.printed.questions import Answer
from referee.cards.roster import find_character, suggest_characters
from referee.model.moves import Input
from referee.queries.facts import MOST_CARDS, CardPage, CardRow, Kind, card_page, find_cards
from referee.text import listed

resource = Resource("cards", "What the referee knows of each card, and on what evidence.")
_BEST_MATCHES = 20
_ANSWERS = 200


class CardsQuery(Input, frozen=True, kw_only=True):
    q: Annotated[str, Meta(max_length=2 * limits.TITLE)] | None = None
    """A title, or a piece of one. Typos and missing punctuation are forgiven. With none, every card."""
    character: Title | None = None
    """Only the cards that come with this character, and the staples where their deck is known in part."""
    type: Kind | None = None
    limit: Annotated[int, Meta(ge=1, le=MOST_CARDS)] | None = None
    """Unless given: 20 with `q`, and otherwise all."""


class Cards(ServiceResult, frozen=True, kw_only=True):
    cards: list[CardRow]


class PrintedCard(Input, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=limits.CARD_TEXT)]
    """The printed words, or shorthand such as "hit 2". They may start with the title and the type line."""
    title: Annotated[str, Meta(max_length=limits.TITLE)] | None = None
    type: Annotated[str, Meta(max_length=limits.NAME)] | None = None
    """The type line, such as "Action - Gambling" or "Mind Totem"."""
    owner: Annotated[str, Meta(max_length=limits.TITLE)] | None = None
    answers: Annotated[dict[Title, Answer], Meta(max_length=_ANSWERS)] = field(default_factory=dict)
    """By the `path` of each question of an earlier reading. One that does not fit is asked again."""
    totem_mark: bool = False
    """The card bears Halden's totem icon."""


@resource.operation("POST /cards/read", {200: Reading})
def read_printed_card(body: PrintedCard) -> Response:
    """Read a card's printed words

    Nothing is stored, and the catalogue is not consulted.
    """
    given, mistakes = read_description({"title": body.title, "owner": body.owner})
    for mistake in (*mistakes, *mistakes_in(given)):
        raise mistake
    reading = read_card(
        body.text,
        title=given.get("title"),
        type=body.type,
        owner=character_id(given.get("owner")),
        answers=body.answers,
        totem_mark=body.totem_mark,
    )
    return reply(reading)


@resource.operation("GET /cards", {200: Cards}, problems=(404,))
def list_cards(query: CardsQuery) -> Response:
    """Search the cards

    Best match first. Cards with one title and one effect are one row.
    """
    return _found(query, Library(service().house_cards.cards))


@resource.operation("GET /cards/<path:card>", {200: CardPage}, problems=(404,))
def get_card(card: str) -> Response:
    """Get all that is known of a card"""
    return _page(card, Library(service().house_cards.cards))


@resource.operation("GET /parties/<id>/catalogue", {200: Cards}, problems=(404,), name="search_party_cards")
@resource.operation("GET /games/<id>/cards", {200: Cards}, problems=(404,))
def list_game_cards(caller: Caller, query: CardsQuery) -> Response:
    """Search the cards, with those that this game or party has described"""
    return _found(query, _library(caller))


@resource.operation(
    "GET /parties/<id>/catalogue/<path:card>", {200: CardPage}, problems=(404,), name="get_party_card"
)
@resource.operation("GET /games/<id>/cards/<path:card>", {200: CardPage}, problems=(404,))
def get_game_card(caller: Caller, card: str) -> Response:
    """Get all that this game or party knows of a card"""
    return _page(card, _library(caller))


def character_id(name: str | None) -> str | None:
    if name is None:
        return None
    if known := find_character(name):
        return known.id
    near = suggest_characters(name)
    hint = f" Did you mean {listed(near, 'or')}?" if near else ""
    raise Problem(404, "unknown_character", f"No character is called {name}.{hint}")


def _library(caller: Caller) -> Library:
    return Library(service().known_to(caller)[0])


def _found(query: CardsQuery, library: Library) -> Response:
    typed = (query.q or "").strip()
    limit = query.limit or (_BEST_MATCHES if typed else MOST_CARDS)
    return reply(Cards(cards=find_cards(library, typed, character_id(query.character), query.type, limit)))


def _page(name: str, library: Library) -> Response:
    try:
        return reply(card_page(library.find(name[: 2 * limits.TITLE]), library))
    except NoSuchCard as error:
        raise Problem(404, "ambiguous_card" if error.ambiguous else "unknown_card", str(error)) from None
