"""Natyli's six Debuff tokens."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from referee.cards import effects
from referee.cards.effects import AnyEffect, Token
from referee.engine import vitals
from referee.engine.amounts import amount_of, is_void, with_amount
from referee.engine.counters import counter_name
from referee.engine.draft import Draft
from referee.engine.mechanic import Mechanic, Occasion, Remark, for_each
from referee.engine.objections import final
from referee.engine.table import Table
from referee.model.event_types import EventType
from referee.model.outlook import VICTIM, Rider
from referee.model.pending import Bound, Phase, Played
from referee.model.state import Player, State

OF_EACH = 2
NAMES: dict[Token, str] = {"pain_curse": "Pain Curse", "mind_hex": "Mind Hex", "power_jinx": "Power Jinx"}
_JINXED = "under a Power Jinx"


def given_out(state: State) -> Counter[Token]:
    return Counter(token for player in state.players for token in player.debuffs)


def _check_supply(state: State) -> None:
    for token, given in given_out(state).items():
        if given > OF_EACH:
            raise final("out_of_range", f"There are only {OF_EACH} {NAMES[token]} tokens.", "DEBUFF-1")


def _bearing(player: Player, token: Token) -> int:
    return 0 if player.character == "natyli" else player.debuffs.count(token)


def _natyli_is_gone(state: State) -> bool:
    natylis = [player for player in state.players if player.character == "natyli"]
    return bool(natylis) and all(player.out is not None for player in natylis)


def _give(table: Table, frame: Played, bound: Bound) -> None:
    assert isinstance(bound.effect, effects.Debuff)
    bearer, token = table[bound.player], bound.effect.token
    if token == "chosen":
        return  # Its player left the game without choosing.
    if bearer.character == "natyli":
        table.tell(
            "no_debuff", f"{bearer.name}'s own tokens never affect her.", "DEBUFF-12", player=bearer.id
        )
    elif _natyli_is_gone(table.state):
        table.tell("no_debuff", "Natyli's tokens have left the game with her.", "DEBUFF-14", player=bearer.id)
    elif given_out(table.state)[token] >= OF_EACH:
        text = f"Both {NAMES[token]} tokens are out, so {bearer.name} gets none."
        table.tell("no_debuff", text, "DEBUFF-1", player=bearer.id)
    else:
        changes = (table.change(bearer.id, "debuffs", (*bearer.debuffs, token)),)
        rules = ("DEBUFF-1", *(("DEBUFF-10",) if bearer.debuffs else ()))
        text = f"{bearer.name} gets a {NAMES[token]}."
        table.tell(
            "debuff_given", text, *rules, player=bearer.id, source=vitals.source_of(frame), changes=changes
        )


def _give_back(table: Table, player: str, token: Token, kind: EventType, text: str, *rules: str) -> None:
    left = list(table[player].debuffs)
    left.remove(token)
    table.tell(kind, text, *rules, player=player, changes=(table.change(player, "debuffs", tuple(left)),))


def _fire(table: Table, player: str, token: Token, stat: vitals.Vital, by: int, rule: str) -> None:
    """A token returns only if its extra point really lands."""
    for _ in range(_bearing(table[player], token)):
        if not 0 <= getattr(table[player], stat) + by <= vitals.top_of(table[player], stat):
            return
        text = f"{table.name(player)}'s {NAMES[token]} strikes, and returns to Natyli."
        with table.caused_by(f"a {NAMES[token]}"):
            _give_back(table, player, token, "debuff_fired", text, rule, "DEBUFF-11")
            vitals.shift(table, player, stat, by, vitals.Cause(NAMES[token], (rule, "DEBUFF-4")))


def _pain_curse(table: Table, player: str) -> None:
    _fire(table, player, "pain_curse", "fortitude", -1, "DEBUFF-2")


def _mind_hex(table: Table, player: str) -> None:
    _fire(table, player, "mind_hex", "alcohol", 1, "DEBUFF-3")


def _is_numeral(effect: AnyEffect) -> bool:
    """Remy's cards say "marked", and Serena's show arrows, so neither counter moves by a numeral."""
    if isinstance(effect, effects.Counter) and counter_name(effect.name) in ("marks", "piety"):
        return False
    return isinstance(effect, effects.Counted | effects.Shift) and not effect.spelled


def _lowered(numeral: int, jinxes: int) -> int:
    return max(0, numeral - jinxes) if numeral > 0 else min(0, numeral + jinxes)


def _weakened(effect: AnyEffect, jinxes: int) -> AnyEffect:
    if not _is_numeral(effect) or not amount_of(effect):
        return effect
    if isinstance(effect, effects.Stay):
        effect = replace(effect, until_loss=True)
    return with_amount(effect, _lowered(amount_of(effect), jinxes))


def _power_jinx(table: Table, draft: Draft) -> None:
    jinxes = _bearing(draft.player, "power_jinx")
    own_action_phase = table.state.settings.keep_score or (
        table.go(draft.player.id) is not None and table.turn.phase in ("draw", "action")
    )
    if not jinxes or draft.type != "action" or draft.card.ability or draft.free or not own_action_phase:
        return
    printed = draft.effects, draft.picks, draft.cost
    draft.effects = tuple(_weakened(effect, jinxes) for effect in draft.effects)
    draft.out_of_range = tuple(_weakened(effect, jinxes) for effect in draft.out_of_range)
    # "Another player" holds no numeral; "up to 2" does.
    if draft.picks.up_to > 1 and not draft.picks.spelled:
        draft.picks = replace(draft.picks, up_to=_lowered(draft.picks.up_to, jinxes))
        draft.picks_cut = _JINXED
    if (cost := draft.cost) and not cost.spelled:
        draft.cost = replace(cost, gold=_lowered(cost.gold, jinxes), amount=_lowered(cost.amount, jinxes))
    if (draft.effects, draft.picks, draft.cost) == printed:
        draft.changed_by += ("DEBUFF-9" if draft.effect(effects.StartRound) else "DEBUFF-7",)
        return
    draft.changed_by += (
        "DEBUFF-5",
        *(("DEBUFF-8",) if any(effect.only_at for effect in draft.effects) else ()),
    )
    text = f"{draft.player.name} is under a Power Jinx, so every numeral on {draft.title} is {jinxes} lower."
    draft.on_play.append(lambda: table.tell("jinxed", text, "DEBUFF-5", "DEBUFF-7", player=draft.player.id))


def _phase_ends(table: Table, player: str, phase: Phase) -> None:
    for _ in range(table[player].debuffs.count("power_jinx") if phase == "action" else 0):
        text = f"{table.name(player)}'s Power Jinx returns to Natyli."
        _give_back(table, player, "power_jinx", "debuff_returned", text, "DEBUFF-6")


def _player_leaves(table: Table, leaver: str) -> None:
    gone = _natyli_is_gone(table.state)
    for player in table.state.players:
        if player.debuffs and (gone or player.id == leaver):
            text = f"{player.name}'s Debuffs {'leave the game with' if gone else 'return to'} Natyli."
            changes = (table.change(player.id, "debuffs", ()),)
            table.tell(
                "debuff_returned",
                text,
                "DEBUFF-14" if gone else "DEBUFF-13",
                player=player.id,
                changes=changes,
            )


def _remark(table: Table, occasion: Occasion) -> Remark | None:
    player = occasion.player
    match occasion:
        case Occasion("nothing_to_answer") if _may_mean_a_pain_curse(table, player):
            return Remark(("DEBUFF-4", "HIT-4"))
        case Occasion("unaffected", card=Played() as card) if _spared_by_a_jinx(table, card, player):
            return Remark(("DEBUFF-5",), _JINXED)
        case Occasion("loss_redirected") if "pain_curse" in table[player].debuffs:
            return Remark(("Q-23",))
        case Occasion("heat_scored") if any(event.type == "debuff_fired" for event in table.events):
            return Remark(("CONTEST-5", "DEBUFF-15"))
    return None


def _may_mean_a_pain_curse(table: Table, player: str) -> bool:
    """Just after a loss at Natyli's table, a player may be trying to answer a Pain Curse's extra point."""
    just_lost = any(hit.victim == player and hit.lost for hit in table.hits)
    return just_lost and any(seat.character == "natyli" for seat in table.state.players)


def _spared_by_a_jinx(table: Table, card: Played, player: str) -> bool:
    """Whether a Power Jinx has brought the card's picks, or what it does to this player, down to 0."""
    if card.type != "action" or not _bearing(table[card.player], "power_jinx"):
        return False
    printed = table.library.by_id(card.card or "")
    if not card.effects:
        return printed is not None and printed.picks.up_to > 1
    on_them = (
        bound.effect for bound in card.effects if player in (bound.player, bound.payee) and not bound.each
    )
    return any(map(is_void, on_them)) and not any(map(is_void, (printed and printed.effects) or ()))


def _riders(player: Player) -> Iterator[Rider]:
    if player.character == "natyli":
        for token, name in NAMES.items():
            yield Rider(label=name, effects=({"do": "debuff", "who": VICTIM, "token": token},))


MECHANIC = Mechanic(
    effects={effects.Debuff: for_each(_give)},
    values_set=(_check_supply,),
    card_checked=(_power_jinx,),
    after_loss=(_pain_curse,),
    after_alcohol=(_mind_hex,),
    phase_ends=(_phase_ends,),
    player_leaves=(_player_leaves,),
    remarks=(_remark,),
    riders=(_riders,),
)
