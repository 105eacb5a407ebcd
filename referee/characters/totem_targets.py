"""A combo's one list of targets, shared out among its totems from left to right (TOTEM-8)."""

from collections.abc import Sequence

from referee import limits
from referee.base_game.stack import targets
from referee.base_game.stack.targets import Wanted
from referee.cards.card import Card
from referee.cards.effects import GiveDrinks
from referee.engine.draft import Draft
from referee.engine.objections import Objection, final
from referee.engine.slots import player_slot
from referee.engine.table import Table
from referee.model.options import Pick, Slot
from referee.text import counted

THAT_IS_ALL = "|"
"""Ends the picks of a totem that says "up to". No player's id can be this."""
_NOBODY = Wanted((), 0, 0)


def wanted(table: Table, draft: Draft) -> Wanted:
    picks = targets.picks_a_target(draft.effects) or targets.may_be_aimed(draft)
    return (targets.wanted(table, draft) if picks else None) or _NOBODY


def shared_out(
    table: Table, firing: Sequence[Draft], named: Sequence[str] | None
) -> list[tuple[str, ...] | None]:
    """What a card's `targets` would be, for each totem."""
    if not named:
        return [None if named is None else () for _ in firing]
    wants = [wanted(table, draft) for draft in firing]
    _check_enough(firing, wants, len(named))
    left, shares = list(named), list[tuple[str, ...] | None]()
    for at, (draft, want) in enumerate(zip(firing, wants, strict=True)):
        kept_back = sum(later.least for later in wants[at + 1 :])
        if not want.most and draft.effect(GiveDrinks):
            taken = max(0, min(_drinks_given(draft), len(left) - kept_back))
        elif (draft.may_pick_none or not want.least) and want.most and THAT_IS_ALL in left[: want.most + 1]:
            taken = left.index(THAT_IS_ALL)
            del left[taken]
        else:
            taken = _as_many_as_fit(table, want, left, kept_back)
        if taken > len(left) or THAT_IS_ALL in left[:taken]:
            raise _miscounted(firing, wants)
        shares.append(tuple(left[:taken]))
        del left[:taken]
    if left:
        raise _miscounted(firing, wants)
    return shares


def _check_enough(firing: Sequence[Draft], wants: Sequence[Wanted], given: int) -> None:
    for draft, want in zip(firing, wants, strict=True):
        given -= want.least
        if given < 0:
            names = tuple(map(targets.label, want.candidates))
            detail = f"Say whom {draft.title} picks. The combo has {_how_many(wants)}."
            raise final("needs_target", detail, "TOTEM-8", suggestions=names)


def _drinks_given(draft: Draft) -> int:
    gifts = (effect for effect in draft.effects if isinstance(effect, GiveDrinks))
    return sum(limits.TARGETS if gift.amount is None else gift.amount for gift in gifts)


def _as_many_as_fit(table: Table, want: Wanted, left: list[str], kept_back: int) -> int:
    """A totem leaves a target for each later one, and a name that it has already taken is the next one's."""
    names = [name for name in left if name != THAT_IS_ALL]
    aims = [targets.aim_at(table, name) for name in names[: max(0, min(want.most, len(names) - kept_back))]]
    return max(want.least, next((at for at, aim in enumerate(aims) if aim in aims[:at]), len(aims)))


def _how_many(wants: Sequence[Wanted]) -> str:
    least, most = sum(want.least for want in wants), sum(want.most for want in wants)
    return counted(most, "target") if least == most else f"{least} to {most} targets"


def _miscounted(firing: Sequence[Draft], wants: Sequence[Wanted]) -> Objection:
    cut = next((draft for draft in firing if draft.picks_cut), None)
    why, rules = (f" {cut.picks_cut}", cut.changed_by) if cut else ("", ())
    detail = f"This combo picks {_how_many(wants)}{why}, left to right. Its last totem picks nobody."
    return final("needs_target", detail, "TOTEM-8", "TOTEM-6", *rules)


def slots(table: Table, firing: Sequence[tuple[Card, Wanted]]) -> list[Slot]:
    picking = [(card, want) for card, want in firing if want.most]
    found = []
    for at, (card, want) in enumerate(picking, 1):
        names, prompt = map(targets.label, want.candidates), f"{card.title}: on whom?"
        found.append(player_slot(table, "targets", prompt, names, least=want.least, most=want.most))
        if want.most > want.least and at < len(picking):
            end = (Pick(THAT_IS_ALL, "That is all"),)
            found.append(Slot(field="targets", prompt=prompt, choices=end, many=True))
    return found
