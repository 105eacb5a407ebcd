"""Reporting a hidden card that the referee is waiting for. It deals nothing and guesses nothing."""

from collections.abc import Iterator
from itertools import takewhile

from referee.base_game.drinks import drink_reveal
from referee.base_game.players.values import rune_colour
from referee.cards import effects
from referee.cards.card import DRINK_DECK_TYPES
from referee.cards.library import NoSuchCard
from referee.engine.mechanic import FrameRules, Mechanic, Probe, for_each
from referee.engine.objections import not_yet
from referee.engine.slots import option
from referee.engine.table import Table
from referee.model import moves
from referee.model.options import Option
from referee.model.pending import Bound, Drinks, Played, Reveal
from referee.model.state import Player
from referee.model.view import Waiting, WaitingFor


class RevealFrameRules(FrameRules[Reveal]):
    def go_on(self, table: Table, frame: Reveal) -> bool:
        for due in _due_together(table):
            if not (
                table.is_in(due.player) and table.rules.reveals[due.what].possible(table, table[due.player])
            ):
                table.remove(due)
                return True
        return False

    def cause(self, table: Table, frame: Reveal) -> str:
        return frame.cause or "the start of the turn"

    def awaits(self, frame: Reveal) -> WaitingFor:
        return "reveal"

    def waiting(self, table: Table, frame: Reveal) -> Waiting:
        prompt = f"{table.name(frame.player)} must turn up {table.rules.reveals[frame.what].noun}."
        return Waiting(for_="reveal", player=frame.player, prompt=prompt, rules=frame.rules, what=frame.what)

    def do_without(self, table: Table, frame: Reveal) -> bool:
        table.remove(frame)
        return True


def _due_together(table: Table) -> list[Reveal]:
    """The cards that may be reported now: the topmost, and those of teammates that need not wait for it."""
    due = [
        frame
        for frame in takewhile(lambda one: isinstance(one, Reveal), reversed(table.frames))
        if isinstance(frame, Reveal)
    ]
    return list(takewhile(lambda one: table.rules.reveals[one.what].any_order, due)) or due[:1]


def _due_from(table: Table, player: Player, what: str = "drink") -> Reveal | Drinks:
    top = table.top
    if isinstance(top, Drinks) and what not in table.rules.reveals:
        return top
    if own := [due for due in _due_together(table) if due.player == player.id]:
        return next((due for due in own if due.what == what), own[0])
    kind = table.rules.reveals.get(what)
    noun, rules = (
        (kind.noun, kind.rules) if kind else ("a card", ("DRINK-2", "DRINK-8", "DRINK-11", "DRINK-12"))
    )
    raise not_yet(f"Nothing calls for {player.name} to turn up {noun}.", *rules)


def _what_is_reported(table: Table, player: Player, ref: moves.CardRef | None) -> str:
    """Only a hint: the frame that is waiting reads the card itself."""
    if not isinstance(ref, str):
        return "unknown"
    if rune_colour(ref):
        return "rune"
    try:
        kind = table.library.find(ref, player.character, DRINK_DECK_TYPES).type
    except NoSuchCard:
        return "unknown"
    return "drink" if kind in DRINK_DECK_TYPES else kind or "unknown"


def reveal(table: Table, move: moves.Reveal) -> None:
    player = table.playing(move.player)
    what = _what_is_reported(table, player, move.card)
    table.has_a_drink = player.id if what == "drink" else None
    frame = _due_from(table, player, what)
    with table.caused_by(table.rules_of(frame).cause(table, frame)):
        if isinstance(frame, Drinks):
            drink_reveal.reveal(table, frame, player, move.card)
        else:
            carry_out = table.rules.reveals[frame.what].check(table, player, move)
            table.remove(frame)
            carry_out()


def _call_for(table: Table, frame: Played, bound: Bound) -> None:
    assert isinstance(bound.effect, effects.Reveal)
    rule = "TOTEM-3" if bound.effect.what == "totem" else "RUNE-2"
    waiting = Reveal(player=bound.player, what=bound.effect.what, rules=(rule,), cause=table.cause)
    if bound.effect.what == "totem":
        table.push_beneath(frame, waiting)
    else:
        table.push(waiting)


def _probes(table: Table, player: Player) -> Iterator[Probe]:
    def offer_reveal(table: Table) -> Iterator[Option]:
        revealer = table.playing(player.id)
        frame, move = _due_from(table, revealer), moves.Reveal(player=player.id)
        if isinstance(frame, Drinks):
            drink_reveal.check_revealer(table, frame, revealer)
            what, label = (
                ("chaser", "Turn up the Chaser") if frame.chaser_due else ("drink", "Turn up a Drink")
            )
            yield option(label, "reveal", move, drink_reveal.drink_slot(table), what=what)
            if frame.source == "pile" and not table.state.settings.track_drink_piles:
                yield option("No Chaser" if frame.chaser_due else "Sober up", "reveal", move, what=what)
        else:
            kind = table.rules.reveals[frame.what]
            yield option(f"Turn up {kind.noun}", "reveal", move, kind.slot(table, revealer), what=frame.what)

    yield offer_reveal


MECHANIC = Mechanic(
    moves={moves.Reveal: reveal},
    frames={Reveal: RevealFrameRules()},
    effects={effects.Reveal: for_each(_call_for)},
    probes=(_probes,),
)
