"""The table at which a story is played."""

from collections.abc import Iterator
from itertools import count
from typing import Any, cast

from msgspec import to_builtins
from msgspec.structs import replace

from referee.cards.card import Card, Rune
from referee.model.moves import Seat, Setup, TurnAt
from referee.model.state import Settings
from referee.queries.scenes.story import Deed, Person, Story
from referee.text import slug

# A character with no mechanic and no trait, whose deck is known only in part, may play any card.
_ANYONE = "joran"
_USUAL_GOLD, _USUAL_HAND = 10, 7
_COMPANION_FORTITUDE = 3
ANY_RUNE: Rune = "ice"
"""Stands in for a rune whose colour is not told."""


def id_of(person: Person) -> str:
    assert person.name is not None
    return slug(person.name)


def seat_everyone(story: Story, least: int) -> None:
    """Those whom the story names are joined by others, up to `least` players or as many as it says."""
    playing = sum("out" not in one.values for one in story.people)
    needs_a_third = any(deed.does == "redirect" for deed in story.deeds)
    wanted = story.players or max(least, 3 if needs_a_third else 2)
    story.people += [Person(is_bystander=True) for _ in range(wanted - playing)]
    if story.players and playing > story.players:
        story.guessed.append(f"More than {story.players} players seem to be named.")
    if any(one.character == "natyli" and "out" in one.values for one in story.people):
        story.assumed += ["Natyli is out, so her Debuffs have left the game."] * any(
            one.debuffs for one in story.people
        )
        for person in story.people:
            person.debuffs.clear()
    names = _names_for_strangers()
    for person in story.people:
        person.name = person.name or next(
            name for name in names if all(name != one.name for one in story.people)
        )
        person.character = person.character or _character_by_cards(person, story)


def _names_for_strangers() -> Iterator[str]:
    yield "Someone"
    yield "Someone else"
    yield from (f"Player {number}" for number in count(3))


def _character_by_cards(person: Person, story: Story) -> str:
    """Only the allies' own mechanics, and Piety, need their character."""
    cards = [
        card for deed in story.deeds if deed.actor is person for card in (deed.card, *deed.more_cards) if card
    ]
    owners = [card.owner for card in cards if card.owner in ("halden", "melvyn", "marah", "natyli", "serena")]
    owners += ["melvyn"] if person.runes or "in_play" in person.values else []
    taken = {one.character for one in story.people} | ({"natyli"} if person.debuffs else set())
    return next((owner for owner in owners if owner and owner not in taken), _ANYONE)


def setup_of(story: Story, settings: Settings) -> Setup:
    first = story.deeds[0]
    actors = [deed.actor for deed in story.deeds if deed.actor]
    order = dict.fromkeys((*actors, *story.people))
    is_drinking = first.act in ("drink", "sober") or story.in_contest
    return Setup(
        players=tuple(_seat(person, story) for person in order),
        turn=TurnAt(player=id_of(next(iter(order))), phase="drink" if is_drinking else "action"),
        settings=replace(settings, keep_score=False, track_drink_piles=False, assume_passes=True),
    )


def _seat(person: Person, story: Story) -> Seat:
    deeds = [deed for deed in story.deeds if deed.actor is person]
    totems = [
        card
        for card in (*person.held, *(one for deed in deeds for one in deed.more_cards))
        if card.type == "totem"
    ]
    values: dict[str, Any] = {
        "debuffs": tuple(person.debuffs),
        "runes": tuple(_runes(person, deeds)),
        "totems": tuple(dict.fromkeys(card.title for card in totems)),
        "maledictions": _maledictions(person, deeds),
        "companions": dict.fromkeys(person.companions, _COMPANION_FORTITUDE),
    }
    if person.companions:
        story.assumed.append(f"Each Gizmo or Minion is taken to have {_COMPANION_FORTITUDE} Fortitude.")
    told = {name: value for name, value in values.items() if value} | person.values
    at_their_table = to_builtins(person.seat) if person.seat else {}
    given: dict[str, Any] = (
        {"gold": _USUAL_GOLD} | at_their_table | told | {"name": person.name, "character": person.character}
    )
    if given.get("maledictions", 0) > _USUAL_HAND:
        given["hand"] = given["maledictions"]
    return Seat(**given)


def _maledictions(person: Person, deeds: list[Deed]) -> int:
    played = sum(1 + (deed.count or 0) for deed in deeds if deed.card and deed.card.malediction)
    if "maledictions" in person.values and person.values["maledictions"] == played - 1:
        # "Three Maledictions and Sacrifice" are four.
        person.values["maledictions"] = played
    return played + sum(card.malediction for card in person.held)


def _runes(person: Person, deeds: list[Deed]) -> list[Rune]:
    """Those that the story says that they have, or else those that they spend."""
    needed = [rune for deed in deeds if deed.powered_up and deed.card for rune in payment(deed, deed.card)]
    spent = [cast(Rune, one) for one in needed if one.islower()]
    if not person.runes:
        return spent
    told = [rune for rune in person.runes if rune]
    lacking = [rune for rune in spent if rune not in told]
    return [*told, *[*lacking, *[ANY_RUNE] * len(person.runes)][: len(person.runes) - len(told)]]


def payment(deed: Deed, card: Card) -> list[str]:
    """What is spent on the card's power-up: what the story says, made up to its cost."""
    cost = list(card.power_ups[0].cost or ()) if card.power_ups else []
    told = [one for one in deed.pay if one]
    if told and len(told) == len(deed.pay) and all(one.islower() for one in told):
        return told
    held = [rune for rune in (deed.actor.runes if deed.actor else ()) if rune]
    for one in told:
        price = (
            one if one in cost else "any" if one.islower() or len(told) > 1 else next(iter(cost[::-1]), "")
        )
        if price in cost:
            cost.remove(price)
    paid = [*told, *(price for price in cost if price != "any")]
    spare: list[str] = [rune for rune in held if held.count(rune) > paid.count(rune)]
    return [*paid, *[*spare, ANY_RUNE, ANY_RUNE][: cost.count("any")]] or spare[:1] or [ANY_RUNE]
