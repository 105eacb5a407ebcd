"""The verdict on two cards whose facts are all given, from how the trials on each table come out."""

from typing import Literal, NamedTuple

from referee.cards.card import Card
from referee.model.state import Settings
from referee.queries.circumstances import Circumstances
from referee.queries.simulation.moments import windows_after
from referee.queries.simulation.positions import Impossible, Layout
from referee.queries.simulation.trial import Trial, try_card
from referee.queries.simulation.unknowns import Row
from referee.queries.simulation.variations import PLAYERS, WHOSE_CARD, Variation, natural_layout, variations

Verdict = Literal["yes", "no", "depends", "unknown"]


class Finding(NamedTuple):
    verdict: Verdict
    trial: Trial
    """The one that says yes, if any does; else the natural one."""
    others: tuple[tuple[Variation, Trial], ...] = ()
    """The tables on which the answer is not the natural one's; for a `no`, those with another reason."""
    natural: Trial | None = None
    """Where that is not `trial`."""


def find(card: Card, row: Row, given: Circumstances, settings: Settings) -> Finding:
    """Raises `Impossible` when `row` cannot be played at all."""
    layout = natural_layout(row, given, settings)
    natural = _trial(card, row, layout, given)
    if _says(natural) == "unknown":
        return Finding("unknown", natural)
    tried = []
    for variation in variations(card, row, layout, given):
        try:
            tried.append((variation, _trial(card, row, variation.layout, given)))
        except Impossible:
            continue
    return _unless(natural, tried, row) if natural.accepted else _except(natural, tried)


def _trial(card: Card, row: Row, layout: Layout, given: Circumstances) -> Trial:
    return try_card(card, given.power_ups, *windows_after(row, layout))


def _says(trial: Trial) -> Verdict:
    if trial.accepted:
        return "unknown" if trial.accepted.is_unchecked else "yes"
    return "unknown" if any(refusal.code == "card_incomplete" for refusal in trial.refusals) else "no"


def _unless(natural: Trial, tried: list[tuple[Variation, Trial]], row: Row) -> Finding:
    """Yes on the natural table is yes, save that a table of two is as natural as any other."""
    noes = tuple(pair for pair in tried if _says(pair[1]) == "no" and pair[0].factor != WHOSE_CARD)
    by_players = tuple(pair for pair in noes if pair[0].factor == PLAYERS)
    if by_players and not any(mode.players for mode in row[0].modes):
        return Finding("depends", natural, by_players)
    return Finding("yes", natural, noes)


def _except(natural: Trial, tried: list[tuple[Variation, Trial]]) -> Finding:
    """A card that harms only its own player is naturally answered by that player."""
    own = tuple(pair for pair in tried if pair[0].factor == WHOSE_CARD)
    for _, trial in own:
        if trial.accepted and trial.accepted.how != "interrupt" and _says(trial) == "yes":
            return Finding("yes", trial, own, natural)
    yeses = tuple(pair for pair in tried if _says(pair[1]) == "yes" and pair not in own)
    return Finding("depends", yeses[0][1], yeses, natural) if yeses else Finding("no", natural, own)
