from typing import Annotated

from flask import Response, request
from msgspec import Meta

from api import limits
from api.http.headers import idempotency_key
from api.http.resource import Media, Resource, reply
from api.routes import invitations
from api.routes.access import Revoked
from api.routes.games import new_game
from api.routes.invitations import Invitation
from api.schemas.inputs import At, Nothing
from api.schemas.outputs import NewGame
from api.service import service
from events import Caller, Terms
from events.parties.results import CardChanges, PartyChange, PartyGame, PartyKey, PartySummary, Standings
from events.results import ServiceResult
from referee import limits as rules_limits
from referee.cards.descriptions.describe import as_description
from referee.cards.effects import Word
from referee.cards.summary import summary
from referee.model.moves import Description, Input, Setup, Who

resource = Resource("parties", "A group of friends, with their cards and games. The code is full trust.")
_CardId = Annotated[str, Meta(min_length=1, max_length=2 * rules_limits.TITLE)]


class PartyName(Input, frozen=True, kw_only=True):
    name: Word


class JoinParty(Input, frozen=True, kw_only=True):
    code: Who


class PartyCards(ServiceResult, frozen=True, kw_only=True):
    cards: list[Description]
    """As a setup takes them. The list is a pack too."""
    ids: list[str]
    """The id of each, for removing it."""
    summaries: list[str]
    """Each in the referee's own words."""


class CardsChange(Input, frozen=True, kw_only=True):
    cards: Annotated[tuple[Description, ...], Meta(max_length=rules_limits.DESCRIBED_CARDS)] = ()
    """Each supersedes the party's card of the same owner and title, if there is one."""
    remove: Annotated[tuple[_CardId, ...], Meta(max_length=rules_limits.DESCRIBED_CARDS)] = ()


class CardsPreview(Input, frozen=True, kw_only=True):
    preview: bool = False
    """Only say what would be added and replaced."""


class PartyGames(ServiceResult, frozen=True, kw_only=True):
    games: list[PartyGame]


class PartyChanges(ServiceResult, frozen=True, kw_only=True):
    changes: list[PartyChange]


class UndoChange(Input, frozen=True, kw_only=True):
    seq: At


@resource.operation(
    "POST /parties", {201: PartyKey}, problems=(503,), host_key=True, headers=("Idempotency-Key",)
)
def create_party(body: PartyName) -> Response:
    """Start a party"""
    party = service().parties.create(body.name, key=idempotency_key())
    return reply(party, 201, {"Location": f"/v1/parties/{party.id}"})


@resource.operation("POST /parties/join", {200: PartyKey}, problems=(404, 429, 503))
def join_party(body: JoinParty) -> Response:
    """Join a party with its code

    Wrong codes are rate-limited, along with those for games.
    """
    return reply(service().parties.join(body.code, client=request.remote_addr or ""))


@resource.operation("GET /parties/<id>", {200: PartySummary})
def get_party(caller: Caller) -> Response:
    """Get a party's name, code and regular players"""
    return reply(service().parties.summary(caller.game))


@resource.operation("POST /parties/<id>/name", {201: PartyChange})
def rename_party(caller: Caller, terms: Terms, body: PartyName) -> Response:
    """Give the party another name"""
    return reply(service().parties.rename(caller, body.name, terms), 201)


@resource.operation("GET /parties/<id>/cards", {200: PartyCards})
def get_party_cards(caller: Caller) -> Response:
    """Get the party's cards

    Among them is whatever has been described in its games.
    """
    cards = service().parties.cards(caller.game)
    descriptions, ids = list(map(as_description, cards)), [card.id for card in cards]
    return reply(PartyCards(cards=descriptions, ids=ids, summaries=list(map(summary, cards))))


@resource.operation(
    "POST /parties/<id>/cards",
    {200: CardChanges},
    problems=(404, 422),
    most_bytes=limits.CARDS_BODY_BYTES,
)
def change_party_cards(caller: Caller, terms: Terms, query: CardsPreview, body: CardsChange) -> Response:
    """Add, supersede and remove cards, as one change

    Games that have started keep the cards that they have.
    """
    parties = service().parties
    if query.preview:
        return reply(parties.preview(caller.game, body.cards, body.remove))
    return reply(parties.change_cards(caller, body.cards, body.remove, terms))


@resource.operation("GET /parties/<id>/games", {200: PartyGames})
def list_party_games(caller: Caller) -> Response:
    """List the party's games, the latest first"""
    return reply(PartyGames(games=service().parties.games(caller.game)))


@resource.operation(
    "POST /parties/<id>/games", {201: NewGame}, problems=(422,), most_bytes=limits.CARDS_BODY_BYTES
)
def create_party_game(caller: Caller, terms: Terms, body: Setup) -> Response:
    """Start a game with the party's cards

    What is described in it, or in its setup, joins them.
    """
    return new_game(service().parties.start_game(caller, body, terms))


@resource.operation("GET /parties/<id>/standings", {200: Standings})
def get_standings(caller: Caller) -> Response:
    """Get the games, wins and ways out of each player and character"""
    return reply(service().parties.standings(caller.game))


@resource.operation("GET /parties/<id>/log", {200: PartyChanges})
def get_party_log(caller: Caller) -> Response:
    """List the party's last changes, the latest first"""
    return reply(PartyChanges(changes=service().parties.log(caller.game)))


@resource.operation("POST /parties/<id>/undo", {201: PartyChange}, problems=(404,))
def undo_party_change(caller: Caller, terms: Terms, body: UndoChange) -> Response:
    """Take back one change

    Later changes stay. Undoing an undo puts its change back, and undoing a game's start unlists it.
    """
    return reply(service().parties.undo(caller, body.seq, terms), 201)


@resource.operation("GET /parties/<id>/invite", {200: Invitation})
def get_party_invitation(caller: Caller) -> Response:
    """Get the party's code, and a link for joining"""
    return reply(invitations.to("party", service().parties.code(caller.game)))


@resource.operation("GET /parties/<id>/invite.svg", {200: Media("image/svg+xml")})
def get_party_invitation_qr(caller: Caller) -> Response:
    """Get that link as a QR code"""
    return invitations.qr_code(invitations.to("party", service().parties.code(caller.game)))


@resource.operation("POST /parties/<id>/code", {200: Invitation})
def change_party_code(caller: Caller, terms: Terms, body: Nothing) -> Response:
    """Change the party's code

    Tokens already given out stay good.
    """
    return reply(invitations.to("party", service().parties.change_code(caller, terms)))


@resource.operation("POST /parties/<id>/revoke", {200: Revoked})
def revoke_party_tokens(caller: Caller, terms: Terms, body: Nothing) -> Response:
    """Revoke every token of the party but the caller's

    Whoever knows the code can join again, so change it too. Each game has a code and tokens of its own.
    """
    return reply(Revoked(revoked=service().parties.revoke(caller, terms)))
