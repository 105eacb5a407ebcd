from typing import Annotated, Any

from flask import Response
from msgspec import Meta
from msgspec.structs import asdict, replace

from api import limits
from api.http.resource import Resource, reply
from api.service import service
from events import Caller
from events.results import ServiceResult
from referee.cards.descriptions.describe import as_description
from referee.cards.descriptions.packs import load_pack, read_pack
from referee.cards.summary import summary
from referee.limits import PACK_BYTES
from referee.model.moves import Description, Input
from referee.refusal import Malformed

resource = Resource("packs", "Lists of described cards, to keep and to share.")


class PackFile(Input, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=PACK_BYTES)]
    """The whole of a YAML, JSON, CSV or TSV file."""


class PackMistake(ServiceResult, frozen=True, kw_only=True):
    number: int | None
    """The card's place in the pack, counted from 1. Null for a mistake in the file as a whole."""
    title: str | None
    field: str
    detail: str
    text: str
    """All of that in one line."""


class CheckedPack(ServiceResult, frozen=True, kw_only=True):
    cards: list[dict[str, Any]]
    """The descriptions, as a setup's `cards` takes them. Empty when there are `mistakes`."""
    mistakes: list[PackMistake]
    summaries: tuple[str, ...] = ()
    """Each of the `cards` in the referee's own words."""
    ids: tuple[str, ...] = ()
    whole: tuple[Description, ...] = ()
    """Each of the `cards` written out in full, so that none depends on another."""
    warnings: tuple[str, ...] = ()
    """Where the file may not have been read as it was meant, such as a YAML title that holds a #."""


@resource.operation("GET /games/<id>/pack", {200: list[Description]})
def get_pack(caller: Caller) -> Response:
    """Get the game's described cards

    A setup's `cards` takes this list as it is, and so does `referee serve --pack`.
    """
    return reply([as_description(card) for card in service().games.state(caller.game).cards])


@resource.operation("POST /packs/check", {200: CheckedPack}, most_bytes=limits.CARDS_BODY_BYTES)
def check_pack_file(body: PackFile) -> Response:
    """Read a pack file, and name each mistake in it

    Nothing is stored.
    """
    warnings: list[str] = []
    return reply(replace(_checked(body.text, warnings), warnings=tuple(warnings)))


def _checked(text: str, warnings: list[str]) -> CheckedPack:
    try:
        cards = read_pack(text, warnings)
    except Malformed as error:
        mistake = PackMistake(
            number=None, title=None, field=error.field, detail=error.detail, text=str(error)
        )
        return CheckedPack(cards=[], mistakes=[mistake])
    loaded, mistakes = load_pack(cards)
    if mistakes:
        return CheckedPack(cards=[], mistakes=[PackMistake(**asdict(one), text=str(one)) for one in mistakes])
    whole = tuple(map(as_description, loaded))
    # Words are read once, here, and not again at the start of each game.
    read = [full if raw.get("text") else raw for raw, full in zip(cards, whole, strict=True)]
    ids, summaries = tuple(card.id for card in loaded), tuple(map(summary, loaded))
    return CheckedPack(cards=read, mistakes=[], summaries=summaries, ids=ids, whole=whole)
