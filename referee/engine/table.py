"""The working copy on which one move is tried.

Tracked values change only through `tell`, which folds each event as the log will, so the two cannot differ.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, TypeVar

from msgspec import json
from msgspec.structs import replace

from referee import limits
from referee.cards.card import Card
from referee.cards.descriptions.describe import describe
from referee.cards.effects import CardType
from referee.cards.library import Library, NoSuchCard
from referee.engine.mechanic import FrameRules, Mechanic, Occasion, Remark
from referee.engine.objections import Objection, final
from referee.model.event_types import EventType, WarningCode
from referee.model.events import Change, Doubt, Event, Outcome
from referee.model.evolve import evolve
from referee.model.moves import CardRef
from referee.model.pending import AnyFrame, Go, Pending, Played
from referee.model.state import Player, Settings, State
from referee.model.view import WaitingFor
from referee.refusal import Malformed, Refusal
from referee.text import listed, name_key, slug, tidied

F = TypeVar("F", bound=AnyFrame)


def find_player(state: State, name: str) -> Player | None:
    """A player by id or name, as typed; failing that, by a character that only one of them plays."""
    for player in state.players:
        if player.id == name:
            return player
    wanted, key = slug(name), name_key(name)
    for fits in (
        [player for player in state.players if slug(player.name) == wanted],
        [player for player in state.players if player.id == wanted],
        [player for player in state.players if name_key(player.name) == key],
        [player for player in state.players if name_key(player.character) == key],
    ):
        if len(fits) == 1:
            return fits[0]
    return None


def side(player: Player) -> str:
    return player.id if player.team is None else f"#{player.team}"


def unknown_card(error: NoSuchCard) -> Objection:
    fault = "fits several cards" if error.ambiguous else "fits no card"
    return final(
        "ambiguous_card" if error.ambiguous else "unknown_card",
        f"“{error.name}” {fault} that the referee knows.",
        "SETUP-6",
        suggestions=tuple(error.suggestions),
        instead="Pick one of the suggestions, or describe the card.",
    )


class Table:
    def __init__(self, state: State, rules: Mechanic, stamp: str | None = None) -> None:
        self.state = state
        self.rules = rules
        self.stamp = stamp or f"#{state.seq + 1}"
        self.turn = state.pending.turn
        self.frames: list[AnyFrame] = [copy(frame) for frame in state.pending.frames]
        self.hits = state.pending.hits
        self.library = Library(state.cards)
        self.events: list[Event] = []
        self.warnings: list[Doubt] = []
        self.overruled: list[Refusal] | None = None
        """The objections waved through so far; `None` unless the table is overruling."""
        self.first_turn = self.turn
        self.has_a_drink: str | None = None
        """Who is reporting a Drink, and so has one on their pile whatever our count says."""
        self.cause: str | None = None
        """What is being carried out. `tell` records it on each event that changes anything."""
        self._seats = _seats_of(state)

    def outcome(self) -> Outcome:
        pending = Pending(turn=self.turn, frames=tuple(self.frames), hits=self.hits)
        return Outcome(events=tuple(self.events), pending=pending, warnings=tuple(self.warnings))

    # Players

    def __getitem__(self, player: str) -> Player:
        return self.state.players[self._seats[player]]

    def name(self, player: str) -> str:
        return self[player].name

    def names(self, players: Iterable[str]) -> str:
        return listed(self[player].name for player in players)

    def is_in(self, player: str | None) -> bool:
        return player is not None and player in self._seats and self[player].out is None

    def still_in(self, players: Iterable[str]) -> tuple[str, ...]:
        return tuple(player for player in players if self.is_in(player))

    def around(self, first: str) -> tuple[str, ...]:
        """Everyone in the game, in turn order from `first`."""
        seat, players = self._seats[first], self.state.players
        return tuple(player.id for player in (*players[seat:], *players[:seat]) if player.out is None)

    def opponents(self, player: str) -> tuple[str, ...]:
        return tuple(other for other in self.around(player) if self.is_opponent(other, of=player))

    def is_opponent(self, other: str, *, of: str) -> bool:
        return self.is_in(other) and side(self[other]) != side(self[of])

    def seated(self, name: str) -> Player:
        player = find_player(self.state, name)
        if player is None:
            ids = tuple(player.id for player in self.state.players)
            raise final(
                "unknown_player", f"Nobody called “{name}” is at this table.", "SETUP-12", suggestions=ids
            )
        return player

    def playing(self, name: str) -> Player:
        player = self.seated(name)
        if player.out is not None:
            raise final("player_out", f"{player.name} is out of the game.", "LOSE-13", "TURN-10")
        return player

    def go(self, player: str) -> Go | None:
        for go in self.turn.goes:
            if go.player == player:
                return go
        return None

    def update_go(self, player: str, **progress: Any) -> None:
        goes = tuple(replace(go, **progress) if go.player == player else go for go in self.turn.goes)
        self.turn = replace(self.turn, goes=goes)

    # Cards

    def card(
        self,
        ref: CardRef,
        owner: str | None,
        types: Collection[CardType],
        field: str = "card",
        *,
        as_played: bool = False,
    ) -> Card:
        """The card that a move names or describes. Where `types` starts with a Drink or totem, so is this."""
        try:
            if isinstance(ref, str):
                return self.library.find(ref, owner, types)
            hint = next((kind for kind in types if kind in _TYPE_HINTS), None)
            return describe(ref, self.library, owner, hint, as_played=as_played)
        except NoSuchCard as error:
            raise unknown_card(error) from None
        except Malformed as error:
            raise error.within(field) from None

    def learn(self, ref: CardRef, card: Card) -> None:
        """Remember a card that was described, so that nobody has to describe it twice."""
        if isinstance(ref, str) or card.by_effect or card in self.state.cards:
            return
        if len(self.state.cards) >= limits.DESCRIBED_CARDS and all(c.id != card.id for c in self.state.cards):
            raise final("limit", f"A game holds {limits.DESCRIBED_CARDS} described cards at most.")
        self.tell("card_described", f"The table describes “{card.title}”.", "CARD-16", card=card)
        self.library = Library(self.state.cards)

    # Frames

    @property
    def top(self) -> AnyFrame | None:
        return self.frames[-1] if self.frames else None

    def rules_of(self, frame: AnyFrame) -> FrameRules[Any]:
        return self.rules.frames[type(frame)]

    @property
    def awaits(self) -> WaitingFor:
        return self.rules_of(self.frames[-1]).awaits(self.frames[-1]) if self.frames else "turn"

    def each(self, kind: type[F]) -> Iterator[F]:
        """The frames of one kind, topmost first."""
        return (frame for frame in reversed(self.frames) if isinstance(frame, kind))

    def nearest(self, kind: type[F]) -> F | None:
        return next(self.each(kind), None)

    def waiting_card(self, stack_id: str | None) -> Played | None:
        return next((card for card in self.each(Played) if card.id == stack_id and not card.resolving), None)

    def push(self, frame: AnyFrame) -> None:
        if len(self.frames) >= limits.FRAMES:
            raise final("limit", f"No more than {limits.FRAMES} things can wait at once.", "TIMING-3")
        self.frames.append(frame)

    def push_beneath(self, above: AnyFrame, frame: AnyFrame) -> None:
        """Have `frame` come up once `above` is done, since no window opens within a card."""
        self.frames.insert(self.depth(above), frame)

    def remove(self, frame: AnyFrame) -> None:
        del self.frames[self.depth(frame)]

    def depth(self, frame: AnyFrame) -> int:
        return next(depth for depth, other in enumerate(self.frames) if other is frame)

    # Saying what happens

    def change(self, player: str | None, field: str, after: Any, key: str | None = None) -> Change:
        before = getattr(self.state if player is None else self[player], field)
        if key is not None:
            before = before.get(key)
        return Change(field, _plain(before), _plain(after), player, key)

    @contextmanager
    def caused_by(self, cause: str | None) -> Iterator[None]:
        """Whatever changes inside is put down to `cause`, unless something nearer claims it."""
        outer, self.cause = self.cause, cause
        try:
            yield
        finally:
            self.cause = outer

    def tell(self, kind: EventType, text: str, *rules: str, **details: Any) -> None:
        details.setdefault("cause", self.cause if details.get("changes") else None)
        event = Event(type=kind, text=tidied(text), rules=tuple(dict.fromkeys(rules)), **details)
        self.events.append(event)
        if event.changes or event.card:
            self.state = evolve(self.state, event)
        if kind == "player_seated":
            self._seats = _seats_of(self.state)

    def warn(self, code: WarningCode, text: str, *rules: str) -> None:
        doubt = Doubt(code=code, text=tidied(text), rules=rules)
        if doubt not in self.warnings:
            self.warnings.append(doubt)

    def warn_of(self, doubts: Iterable[Doubt]) -> None:
        for doubt in doubts:
            self.warn(doubt.code, doubt.text, *doubt.rules)

    def remark(self, occasion: Occasion) -> Remark:
        """All that the mechanics have to add to a ruling."""
        made = [remark for hook in self.rules.remarks if (remark := hook(self, occasion))]
        rules = tuple(rule for remark in made for rule in remark.rules)
        return Remark(rules, " and ".join(remark.condition for remark in made if remark.condition))

    def object(self, objection: Objection) -> None:
        """Refuse the move, unless the table is overruling: it still has a meaning in spite of this."""
        if self.overruled is None:
            raise objection
        self.overruled.append(objection.refusal)


_TYPE_HINTS = ("drink", "totem", "sea_event")


def _seats_of(state: State) -> dict[str, int]:
    return {player.id: seat for seat, player in enumerate(state.players)}


def _plain(value: Any) -> Any:
    return json.decode(json.encode(value)) if isinstance(value, tuple | Settings) else value
