"""Which of a card's uses fits the position, and why none does."""

from msgspec.structs import replace

from referee.base_game.stack.play_checks import draft_of, suits_table
from referee.cards.card import Card, Mode
from referee.engine.draft import Draft
from referee.engine.objections import NO_WINDOW, Objection, final
from referee.engine.table import Table
from referee.model.moves import Play
from referee.model.pending import Round
from referee.model.state import Player
from referee.text import listed, name_key


def prepare(table: Table, move: Play, player: Player, card: Card) -> Draft:
    """Every check but the targets. It changes nothing."""
    modes = _modes(table, move, card)
    if table.overruled is not None and len(modes) > 1:
        modes = _least_overruled(table, move, player, card, modes) or modes
    drafts, objections = [], []
    for mode in modes:
        try:
            drafts.append(draft_of(table, move, player, card, mode))
        except Objection as objection:
            objections.append(objection.caught())
    if not drafts:
        raise _no_use_fits(table, objections)
    drafts = [draft for draft in drafts if draft.answers(table)] or drafts
    if len(drafts) > 1:
        names = tuple(mode.name for mode in modes if mode)
        raise final(
            "needs_mode",
            f"Say how “{card.title}” is used: {listed(names, 'or')}.",
            "CARD-9",
            suggestions=names,
        )
    return drafts[0]


def _modes(table: Table, move: Play, card: Card) -> list[Mode | None]:
    if not card.modes:
        return [None]
    if move.mode is not None:
        names = tuple(mode.name for mode in card.modes)
        chosen: list[Mode | None] = [
            mode for mode in card.modes if name_key(mode.name) == name_key(move.mode)
        ]
        if not chosen:
            detail = f"“{card.title}” has no use called “{move.mode}”."
            raise final("needs_mode", detail, "CARD-9", suggestions=names)
        return chosen[:1]
    return [mode for mode in card.modes if suits_table(table, mode)] or [card.modes[0]]


def _least_overruled(
    table: Table, move: Play, player: Player, card: Card, modes: list[Mode | None]
) -> list[Mode | None]:
    """Of an overruled card's uses, the one that has a meaning and breaks the fewest rules."""
    assert table.overruled is not None
    scored = []
    for mode in modes:
        try:
            draft_of(table, move, player, card, mode)
            scored.append((len(table.overruled), mode))
        except Objection:
            pass
        table.overruled.clear()
    return [min(scored, key=lambda pair: pair[0])[1]] if scored else []


def _no_use_fits(table: Table, objections: list[Objection]) -> Objection:
    if len(objections) == 1:
        return objections[0]
    # In a Round, whoever plays "Gambling? I'm in!" means to take control, not to start another.
    meant_to_gamble = table.nearest(Round) and objections[0].refusal.code == "not_yet"
    likely = objections[::-1] if meant_to_gamble else objections
    first = min(likely, key=lambda objection: objection.early)
    others = [objection for objection in likely if first.early or objection.refusal.code != "not_yet"]
    first = first.citing(*(rule for objection in others for rule in objection.refusal.rules))
    refusal = first.refusal
    if first.early and all(objection.refusal.code == NO_WINDOW for objection in likely):
        refusal = replace(refusal, detail=" ".join(dict.fromkeys(one.refusal.detail for one in likely)))
    return Objection(refusal, max(objection.wait for objection in objections), first.early)
