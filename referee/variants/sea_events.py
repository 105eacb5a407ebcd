"""Sea Events: the counter clock, and fighting an Event such as Leviathan."""

from collections.abc import Callable

from msgspec.structs import replace

from referee.base_game.drinks import drink_reveal
from referee.base_game.stack import choices
from referee.cards import effects
from referee.cards.card import SEA_EVENT
from referee.cards.gaps import missing
from referee.engine.draft import Draft
from referee.engine.mechanic import Answer, ChoiceRules, Mechanic, RevealRules, for_each
from referee.engine.objections import final, incomplete
from referee.engine.slots import card_slot
from referee.engine.table import Table
from referee.model import moves
from referee.model.options import Slot
from referee.model.pending import Bound, Choice, Played, Reveal
from referee.model.state import Player, State
from referee.text import counted

FIRST_COUNTERS = 2


def _table_laid(state: State, setup: moves.Setup) -> State:
    return replace(state, sea_counters=FIRST_COUNTERS) if setup.variants.sea_events else state


def _turn_ended(table: Table) -> None:
    if table.state.sea_counters is None:
        return
    left = max(0, table.state.sea_counters - 1)
    text = f"A Progress Counter comes off the Sea Event Deck: {left} left."
    table.tell(
        "sea_counter",
        text,
        "SEA-2",
        changes=(table.change(None, "sea_counters", left),),
        cause="the end of a turn",
    )
    if not left:
        table.push(Reveal(player=table.turn.player, what="sea_event", rules=("SEA-2",)))


def _check_reveal(table: Table, player: Player, move: moves.Reveal) -> Callable[[], None]:
    ref = move.card
    if ref is None:
        raise final("needs_card", "Name the Sea Event, or describe it.", "SEA-2")
    card = table.card(ref, None, SEA_EVENT)
    if card.type != "sea_event":
        raise final("not_a_sea_event", f"“{card.title}” is not a Sea Event.", "SEA-2")
    if gaps := missing(card):
        raise incomplete(card, gaps, "SEA-3")

    def turn_up() -> None:
        table.learn(ref, card)
        text = f"Sea Event: “{card.title}”. The deck gets {counted(card.level or 0, 'counter')}."
        changes = (table.change(None, "sea_counters", card.level),)
        table.tell(
            "event_revealed",
            text,
            "SEA-2",
            "SEA-3",
            changes=changes,
            id=table.stamp,
            card=card,
            cause=card.title,
        )
        drink_reveal.start_event(table, player.id, card)

    return turn_up


def _event_slot(table: Table, player: Player) -> Slot:
    return card_slot(
        "Which Event?", (card for card in table.library.of_type("sea_event") if not missing(card))
    )


def _fight(table: Table, frame: Played, bound: Bound) -> None:
    for player in reversed(table.around(frame.player)):
        if player not in frame.ignored_by:
            table.push(Choice(player=player, kind="fight", title=frame.title))


def _join_fight(table: Table, draft: Draft) -> bool:
    asked = choices.asked_of(table, draft.player.id)
    if draft.type != "action" or asked is None or asked.kind != "fight":
        return False
    unstoppable = "ignored" in draft.card.cannot_be
    draft.ignored_by = () if unstoppable else table.around(draft.player.id)
    draft.changed_by += ("SEA-6", "NOTE-10")

    def fight() -> None:
        table.remove(asked)
        text = f"It is played against “{asked.title}”."
        if unstoppable:
            table.tell("chosen", f"{text} It cannot be Ignored.", "SEA-6", "NEGATE-8", player=asked.player)
        else:
            rules = ("SEA-6", "IGNORE-1", *(("SEA-7",) if draft.card.malediction else ()))
            table.tell("ignored", f"{text} Everyone Ignores it.", *rules, player=asked.player)

    draft.on_play.append(fight)
    return True


def _stand_back(table: Table, choice: Choice, answer: str, move: moves.Choose) -> Callable[[], None]:
    text = f"{table.name(choice.player)} plays no card against “{choice.title}”."
    return lambda: table.tell("chosen", text, "SEA-6", player=choice.player)


_FIGHT = ChoiceRules(
    prompt=lambda table, choice: (
        f"{table.name(choice.player)} may play an Action Card against “{choice.title}”."
    ),
    rules=("SEA-6", "NOTE-10"),
    answers=lambda table, choice: (Answer("pass", "Play no card", (), choices.NO),),
    check=_stand_back,
)

MECHANIC = Mechanic(
    effects={effects.Fight: for_each(_fight)},
    reveals={
        "sea_event": RevealRules(noun="a Sea Event", rules=("SEA-2",), slot=_event_slot, check=_check_reveal)
    },
    choices={"fight": _FIGHT},
    table_laid=(_table_laid,),
    turn_ended=(_turn_ended,),
    free_plays=(_join_fight,),
)
