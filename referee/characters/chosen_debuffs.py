"""A Debuff of the player's choice: named on the move, or asked for before anyone may respond (CARD-7)."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from referee.base_game.players.values import tokens_named
from referee.cards import effects
from referee.cards.effects import AnyEffect, Token
from referee.characters.natyli import NAMES, OF_EACH, given_out
from referee.engine.draft import Draft
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic
from referee.engine.objections import final
from referee.engine.table import Table
from referee.model.moves import Choose
from referee.model.options import Pick, Slot
from referee.model.pending import Choice, Played
from referee.text import counted

_PROMPT = "Which Debuff?"


def is_open(effect: AnyEffect) -> bool:
    return isinstance(effect, effects.Debuff) and effect.token == "chosen"


def _with_tokens(card_effects: Iterable[AnyEffect], tokens: Iterator[Token]) -> tuple[AnyEffect, ...]:
    return tuple(replace(one, token=next(tokens, "chosen")) if is_open(one) else one for one in card_effects)


def _picks(table: Table) -> tuple[Pick, ...]:
    """A token that is out may be named all the same: it may be back by the time that the card resolves."""
    out = given_out(table.state)
    return tuple(
        Pick(token, name + " (both are out)" * (out[token] >= OF_EACH)) for token, name in NAMES.items()
    )


def _name_on_play(table: Table, draft: Draft) -> None:
    named, wanted = tokens_named(draft.move.debuffs), sum(map(is_open, draft.effects))
    if len(named) > wanted and not draft.ignored_by:
        detail = f"{draft.title} gives {counted(wanted, 'Debuff')} of its player's choice, not {len(named)}."
        table.object(final("too_many", detail, "CARD-7", "DEBUFF-1"))
    if wanted:
        draft.effects = _with_tokens(draft.effects, iter(named))
        slot = Slot(field="debuffs", prompt=_PROMPT, choices=_picks(table), many=True)
        draft.slots += (slot,) * (wanted - len(named))


def _ask(table: Table, frame: Played) -> bool:
    awake = (bound.effect for bound in frame.effects if not bound.dormant)
    if not table.is_in(frame.player) or not any(map(is_open, (*awake, *frame.on_response))):
        return False
    table.push(Choice(player=frame.player, kind="debuff", title=frame.title, about=frame.id))
    return True


def _check(table: Table, choice: Choice, answer: str, move: Choose) -> Callable[[], None]:
    (token,) = tokens_named([answer])
    card = next(card for card in table.each(Played) if card.id == choice.about)
    step = next((bound.step for bound in card.effects if is_open(bound.effect) and not bound.dormant), None)

    def choose() -> None:
        card.effects = tuple(
            replace(bound, effect=replace(bound.effect, token=token)) if bound.step == step else bound
            for bound in card.effects
        )
        if step is None:
            card.on_response = _with_tokens(card.on_response, iter([token]))
        text = f"{table.name(choice.player)} chooses a {NAMES[token]} for “{choice.title}”."
        table.tell("chosen", text, "CARD-7", "DEBUFF-1", player=choice.player, id=card.id)

    return choose


_CHOICE = ChoiceRules(
    prompt=lambda table, choice: f"{table.name(choice.player)} must choose a Debuff for “{choice.title}”.",
    rules=("CARD-7", "DEBUFF-1"),
    answers=lambda table, choice: tuple(Answer(str(pick.value), pick.label) for pick in _picks(table)),
    check=_check,
)

MECHANIC = Mechanic(card_checked=(_name_on_play,), card_asks=(_ask,), choices={"debuff": _CHOICE})
