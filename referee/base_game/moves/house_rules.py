"""Changing a game's settings while it runs, and with that, starting or ceasing only to keep score."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from referee.base_game.gambling import rounds
from referee.base_game.turn import phases
from referee.engine.mechanic import Mechanic
from referee.engine.table import Table
from referee.model.moves import HouseRules, SomeSettings, TurnAt
from referee.model.pending import LastChance
from referee.model.state import Settings
from referee.refusal import Malformed

_IN_WORDS = {
    "play_before_refill": ("cards may be played while somebody discards and draws", "Q-1"),
    "hit_back_after_negated_defence": ("a hit-back may follow a Negated defence", "Q-3"),
    "shield_bars_hit_back": ("a shield bars a hit-back", "Q-4"),
    "ignores_cover_anytime": ("Ignores cover Anytime Cards", "Q-5"),
    "broke_players_share": ("broke players share a loser's Gold", "Q-6"),
    "inn_pays_whole": ("the Inn pays a whole payment", "Q-14"),
    "drink_deck_size": ("cards in the Drink Deck", "DRINK-29"),
    "track_drink_piles": ("Drink Me! Piles are counted", "TURN-6"),
    "assume_passes": ("a card passes for those before it", "GAMBLE-7"),
    "keep_score": ("only keep score", "SETUP-14"),
}
assert tuple(_IN_WORDS) == Settings.__struct_fields__ == SomeSettings.__struct_fields__


def house_rules(table: Table, move: HouseRules) -> None:
    old = table.state.settings
    changed = {name: now for name, now in asdict(move.set).items() if now not in (UNSET, getattr(old, name))}
    if move.turn is not None and move.set.keep_score is not False:
        raise Malformed("turn", "is only for when keep_score is switched off")
    turn = move.turn or TurnAt()
    first = table.playing(turn.player).id if turn.player else table.turn.player
    said = "; ".join(f"{_IN_WORDS[name][0]}: {_shown(now)}" for name, now in changed.items())
    rules = [_IN_WORDS[name][1] for name in changed] or ["SETUP-14"]
    changes = (table.change(None, "settings", replace(old, **changed)),) if changed else ()
    text = f"The house rules change ({said})." if changed else "The house rules stay as they are."
    if changed.keys() == {"keep_score"}:
        text = f"From here the table {'only keeps score' if changed['keep_score'] else 'enters every move'}."
    table.tell("house_rules", text, *rules, changes=changes)
    if changed.get("track_drink_piles"):
        text = "Each Drink Me! Pile is taken to be as it was last counted. Put right any that is not."
        table.warn("assumed", text, "SETUP-14")
    if changed.get("keep_score") is False:
        _take_turns_again(table, first, turn)


def _shown(value: bool | int) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _take_turns_again(table: Table, first: str, turn: TurnAt) -> None:
    # A last chance opens again by itself, once the Round that a pot stands for is over.
    table.frames[:] = [frame for frame in table.frames if not isinstance(frame, LastChance)]
    phases.begin_turn(table, first, turn.number or table.turn.number + 1, turn.phase)
    if table.state.pot:
        rounds.take_up(table, table.state.pot)


MECHANIC = Mechanic(moves={HouseRules: house_rules})
