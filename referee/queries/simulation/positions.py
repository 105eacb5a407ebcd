"""Laying a table on which the card that is asked about has just been played. Ben is to answer it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from referee.base_game.stack.targets import picks_a_target
from referee.cards.card import DRINK_DECK_TYPES, Card, Mode, Rune
from referee.cards.effects import Token
from referee.cards.roster import find_character
from referee.game import decide, objection_to, start, view
from referee.model import moves
from referee.model.events import Event, Outcome
from referee.model.evolve import advance, begin
from referee.model.moves import Move, Play
from referee.model.state import Settings, State
from referee.queries.circumstances import Role
from referee.queries.simulation.situations import (
    ALE,
    HOST,
    OWN_ACTION,
    OWN_DRINK,
    SITUATIONS,
    STAND_INS,
    Participants,
    Situation,
)
from referee.queries.simulation.unknowns import Row
from referee.refusal import Refusal

RIVAL, YOU = "ana", "ben"
_NAMES = ("Ana", "Ben", "Cy", "Di")
# A character with no mechanic, whose deck is known only in part, may play any card that has no owner.
_ANYONE = "bryn"


class Layout(NamedTuple):
    """One way in which the table could stand."""

    players: int
    role: Role
    settings: Settings
    mode: str | None = None
    power_ups: tuple[int, ...] = ()
    counter: tuple[str, int] | None = None
    debuffs: tuple[Token, ...] = ()
    against_debuffs: tuple[Token, ...] = ()


class LaidTable(NamedTuple):
    before: State
    state: State
    """With the card on top."""
    id: str
    player: str
    setting: tuple[str, ...]
    events: tuple[Event, ...]


class Impossible(Exception):
    """The engine will not have the table stand that way."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.detail)
        self.refusal = refusal


def made(state: State, *several: Move) -> tuple[State, tuple[Event, ...]]:
    events: tuple[Event, ...] = ()
    for move in several:
        ruling = decide(state, move)
        if not isinstance(ruling, Outcome):
            raise Impossible(ruling)
        state, events = advance(state, ruling), events + ruling.events
    return state, events


def holding(state: State, player: str, cards: Row, power_ups: Sequence[int] = ()) -> State:
    """`player` becomes the cards' owner, with all that it takes to play them."""
    seat, card = next(one for one in state.players if one.id == player), cards[0]
    if character := find_character(card.owner or ""):
        seat = replace(
            seat, character=character.id, traits=character.traits or (), counters=character.counters
        )
    cost = card.cost
    spends = [(cost.counter, cost.amount)] if cost and cost.counter else []
    seat = replace(
        seat,
        boss=seat.boss or card.boss,
        gold=seat.gold + (cost.gold if cost else 0),
        maledictions=3 if card.malediction or (cost and cost.discard) else seat.maledictions,
        runes=(*seat.runes, *(rune for number in power_ups for rune in _runes(card, number))),
        totems=tuple(totem.title for totem in cards if totem.type == "totem"),
        prizes=(*seat.prizes, card.title) if card.type == "prize" else seat.prizes,
        counters=seat.counters | {name: max(spent, seat.counters.get(name, 0)) for name, spent in spends},
    )
    players = tuple(seat if one.id == player else one for one in state.players)
    return replace(state, players=players, cards=(*state.cards, *cards))


def play_of(player: str, card: Card, mode: Mode | None, target: str, power_ups: Sequence[int]) -> Play:
    bought = [card.power_ups[number - 1] for number in power_ups]
    own = [*(mode.effects if mode else ()), *(card.effects or ())]
    effects = [
        *(() if any(one.instead for one in bought) else own),
        *(e for one in bought for e in one.effects or ()),
    ]
    return Play(
        player=player,
        card=card.id,
        mode=mode.name if mode else None,
        targets=(target,) if picks_a_target(effects) else None,
        power_ups=tuple(moves.Purchase(number=number, pay=_runes(card, number)) for number in power_ups),
        count=2,
        discard=3,
    )


def uses(card: Card, players: int) -> tuple[Mode, ...]:
    return tuple(mode for mode in card.modes if mode.players in (None, "two" if players == 2 else "more"))


def _runes(card: Card, number: int) -> tuple[Rune, ...]:
    prices = card.power_ups[number - 1].cost or ()
    return tuple("fire" if price == "any" else price for price in prices if price != "card")


def lay_table(row: Row, layout: Layout) -> LaidTable:
    """Raises `Impossible` when the card cannot be played, or not in this layout."""
    participants, kind = _participants(layout), row[0].type
    if kind in DRINK_DECK_TYPES:
        return _turned_up(row[0], layout)
    if kind == "sea_event":
        return _at_sea(row[0], layout)
    if kind == "totem":
        targets = tuple(name for totem in row[:-1] for name in _picked(totem, participants, layout.players))
        combo = moves.Combo(
            player=participants.player, totems=tuple(totem.id for totem in row), targets=targets
        )
        return _played(row, combo, layout, (OWN_ACTION,))
    if row[0].when == "attached" or kind == "gear":
        added = replace(row[0], when="attached")
        aimed = (participants.other,) if picks_a_target(added.effects or ()) else None
        play = Play(player=participants.player, card=HOST.id, targets=aimed, attach=(added.id,))
        return _played((added,), play, layout, (OWN_ACTION,))
    possible = [mode for mode in row[0].modes if mode.name == layout.mode] or uses(row[0], layout.players)
    play = play_of(
        participants.player, row[0], next(iter(possible), None), participants.other, layout.power_ups
    )
    return _played(row, play, layout, SITUATIONS)


def _ids(players: int) -> list[str]:
    return [_name(seat).lower() for seat in range(players)]


def _name(seat: int) -> str:
    return _NAMES[seat] if seat < len(_NAMES) else f"Player{seat + 1}"


def _participants(layout: Layout) -> Participants:
    last = _ids(layout.players)[-1]
    if layout.role == "owner":
        return Participants(YOU, RIVAL, RIVAL if last == YOU else last, RIVAL)
    return (
        Participants(RIVAL, last, YOU, last)
        if layout.role == "bystander"
        else Participants(RIVAL, YOU, last, last)
    )


def _picked(totem: Card, participants: Participants, players: int) -> list[str]:
    if not picks_a_target(totem.effects or ()):
        return []
    others = [name for name in _ids(players) if name != participants.player]
    return list(
        dict.fromkeys([participants.other, *others, *([participants.player] if totem.picks.anyone else [])])
    )[: totem.picks.up_to]


@lru_cache(maxsize=256)
def _after(
    situation: Situation, participants: Participants, players: int, settings: Settings
) -> State | None:
    seats = tuple(
        moves.Seat(
            name=_name(seat), character=_ANYONE, fortitude=15, alcohol=3, gold=10, drink_me=3, traits=()
        )
        for seat in range(players)
    )
    turn = moves.TurnAt(player=getattr(participants, situation.active), phase=situation.phase)
    # A question is about the cards, however little of them its table enters.
    in_full = replace(settings, keep_score=False, track_drink_piles=True, assume_passes=False)
    opening = start(moves.Setup(players=seats, turn=turn, settings=in_full))
    assert not isinstance(opening, Refusal)
    try:
        return made(replace(begin(opening), cards=STAND_INS), *situation.moves(participants))[0]
    except Impossible:
        return None


def _openings(
    situations: Iterable[Situation], participants: Participants, layout: Layout
) -> Iterator[tuple[State, list[str]]]:
    for situation in situations:
        if state := _after(situation, participants, layout.players, layout.settings):
            names = {part: player.title() for part, player in participants._asdict().items()}
            yield state, [situation.setting.format(**names)] if situation.setting else []


def _debuffed(state: State, player: str, layout: Layout) -> State:
    tokens = {YOU: layout.debuffs}
    tokens[player] = tokens.get(player, ()) + layout.against_debuffs
    given = (moves.Adjust(player=who, set=moves.Values(debuffs=held)) for who, held in tokens.items() if held)
    return made(state, *given)[0]


def _played(row: Row, move: Play | moves.Combo, layout: Layout, situations: Iterable[Situation]) -> LaidTable:
    first: Refusal | None = None
    for state, setting in _openings(situations, _participants(layout), layout):
        state = holding(state, move.player, row, layout.power_ups)
        if layout.counter:
            name, value = layout.counter
            state = made(state, moves.Adjust(player=move.player, set=moves.Values(counters={name: value})))[0]
            setting.append(f"{move.player.title()} is at {value} {name.replace('_', ' ').title()}.")
        if objection := objection_to(state, move):
            first = first or objection.refusal
        else:
            return _scene(_debuffed(state, move.player, layout), move, move.player, setting)
    assert first is not None
    raise Impossible(first)


def _scene(before: State, move: Move, player: str, setting: Sequence[str]) -> LaidTable:
    state, events = made(before, move)
    stack_id = next(event.id for event in events if event.id and event.type != "card_described")
    return LaidTable(before, state, stack_id, player, tuple(setting), events)


def _turned_up(card: Card, layout: Layout) -> LaidTable:
    drinker = RIVAL if layout.role == "bystander" else YOU
    state, _ = next(_openings((OWN_DRINK,), Participants(drinker, drinker, drinker, drinker), layout))
    state = _debuffed(replace(state, cards=(*STAND_INS, card)), RIVAL, layout)
    scene = _scene(state, moves.Drink(player=drinker, card=card.id), drinker, ())
    waiting = view(scene.state).waiting
    if waiting is None or waiting.what != "chaser":
        return scene
    state, events = made(scene.state, moves.Reveal(player=drinker, card=ALE))
    return scene._replace(state=state, events=scene.events + events)


def _at_sea(card: Card, layout: Layout) -> LaidTable:
    state, _ = next(_openings((OWN_DRINK,), Participants(RIVAL, RIVAL, RIVAL, RIVAL), layout))
    state = _debuffed(replace(state, cards=(*STAND_INS, card), sea_counters=1), RIVAL, layout)
    state, _ = made(state, moves.Drink(player=RIVAL, card=ALE), moves.EndTurn(player=RIVAL))
    waiting = view(state).waiting
    assert waiting is not None
    return _scene(state, moves.Reveal(player=waiting.player, card=card.id), waiting.player, ())
