"""A finding in a player's words: the answer first, then why, or what happens."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.base_game.stack.affects import costs_its_player
from referee.base_game.stack.negate_ignore import does
from referee.cards.card import Card
from referee.cards.effects import Ignore
from referee.model.event_types import EventType
from referee.model.events import Event
from referee.model.pending import Played
from referee.queries.facts import effects_of
from referee.queries.simulation.trial import Accepted, How, Trial
from referee.queries.simulation.verdicts import Finding
from referee.rules.book import card_notes, rule
from referee.text import capitalized, from_to

_YES: dict[How, str] = {
    "itself": "{card} can answer {against}",
    "interrupt": "{card} can be played while {against} waits, but does not act on it",
    "hit": "{card} can be played just after {against} has cost you Fortitude",
    "payment": "{card} can be played when the Gold that {against} calls for falls due",
    "win": "{card} can answer the win that {against} brings",
    "control": "{card} can take control after {against}, on your go",
    "loss": "{card} can answer the Fortitude loss that {against} sends your way",
    "fight": "{card} can be played against {against}",
}
_RULES: dict[How, tuple[str, ...]] = {
    "itself": (),
    "interrupt": ("TIMING-1",),
    "hit": ("TIMING-8",),
    "payment": ("TIMING-13",),
    "win": ("GAMBLE-26",),
    "control": ("GAMBLE-7",),
    "loss": ("HIT-10",),
    "fight": ("NOTE-10", "SEA-6"),
}
_LATER = {
    "drink": "Once that has resolved, it can answer the Drink.",
    "card": "Once that has resolved, it can answer the card beneath.",
    "ante": "Once that has resolved, it can be played while the ante is due.",
    "win": "It can be played later, when the Round is won.",
    "gamble": "It can be played later in the Round.",
    "turn": "It can be played after the attack itself has cost you Fortitude, in answer to that.",
}
_UNTOLD: set[EventType] = {"no_response", "silence", "phase_started", "card_described", "turn_started"}
_HIDDEN_MECHANICS = ("maledictions", "debuffs")
"""The topics whose rules would surprise someone who reads the two cards alone."""


class Told(NamedTuple):
    answer: str
    because: tuple[str, ...]
    """The reasons and exceptions."""
    story: tuple[str, ...]
    rules: tuple[str, ...]


def tell(finding: Finding, card: Card, against: str) -> Told:
    """For any verdict but `unknown`. `against` is its name, in quotes where it is a title."""
    names = {"card": f"“{card.title}”", "against": against}
    accepted = finding.trial.accepted
    if accepted is None or accepted.how is None:
        return _no(finding, card, names)
    can = _YES[accepted.how].format(**names)
    story, rules = _story(finding.trial, accepted, card)
    if finding.verdict == "depends":
        return _depends(finding, can, story, rules)
    if finding.natural:
        return Told(f"Yes, {finding.others[0][0].when}: {can}.", (), story, rules)
    because = ["An Anytime Card may interrupt anything."] if card.type == "anytime" else []
    because += [f"But not {variation.when}." for variation, _ in finding.others]
    return Told(f"Yes: {can}.", tuple(because), story, rules)


def _depends(finding: Finding, can: str, story: tuple[str, ...], rules: tuple[str, ...]) -> Told:
    variation, other = finding.others[0]
    yes, no = (
        (variation.when, variation.otherwise) if finding.natural else (variation.otherwise, variation.when)
    )
    refused = finding.natural or other
    because = (f"Yes {yes}: {can}.", f"No {no}.", *_reasons(refused))
    return Told(f"It depends on {variation.factor}.", because, story, (*rules[:3], *_cited(refused), *rules))


def _no(finding: Finding, card: Card, names: dict[str, str]) -> Told:
    trial = finding.trial
    because, rules = list(_reasons(trial)), _cited(trial)
    if card.type == "action" and not card.modes:
        because = ["An Action Card is played in your own Action Phase, never in answer to something."]
        rules = ("TURN-5", "TIMING-1", *rules)
    for _, own in finding.others:
        if len(because) == 1 and _would_dodge_own_payment(card, own) and _reasons(own) != tuple(because):
            because += _reasons(own)
            rules = (*_cited(own), *rules)
    if trial.later is None:
        return Told("No: {card} cannot answer {against}.".format(**names), tuple(because), (), rules)
    waiting = trial.later.window.waiting
    later = _LATER.get(waiting.what if waiting.for_ == "responses" and waiting.what else waiting.for_)
    answer = "No: {card} cannot answer {against} itself.".format(**names)
    return Told(answer, (*because, later or "It can be played later."), (), rules or ("TIMING-7",))


def _reasons(trial: Trial) -> tuple[str, ...]:
    return tuple(dict.fromkeys(capitalized(refusal.detail) for refusal in trial.refusals))


def _would_dodge_own_payment(card: Card, own: Trial) -> bool:
    played = own.scene.state.pending.frames[-1]
    pays = isinstance(played, Played) and costs_its_player(played)
    return pays and any(isinstance(one, Ignore) and "gold" in one.stats for one in effects_of(card))


def _cited(trial: Trial) -> tuple[str, ...]:
    """The main rule against each use comes before the lesser ones."""
    ranked = [(at, id_) for refusal in trial.refusals for at, id_ in enumerate(refusal.rules)]
    return tuple(id_ for _, id_ in sorted(ranked, key=lambda pair: pair[0]))


def _story(trial: Trial, accepted: Accepted, card: Card) -> tuple[tuple[str, ...], tuple[str, ...]]:
    assert accepted.how is not None
    played, *then = _worth_telling(accepted.what_follows())
    before = _worth_telling((*trial.scene.events, *accepted.window.events))
    story = (*trial.scene.setting, *map(_without_totals, (*before, played, *then)))
    rules = [*card.rules, *_rules_of(then[:1]), *_RULES[accepted.how], *played.rules]
    if _ignores_a_card(accepted) and any(event.type == "ignored" for event in then[:1]):
        rules = [*card.rules, "IGNORE-3", *rules]
    if accepted.how == "fight":
        rules = [*_RULES["fight"], *rules]
    if accepted.how == "interrupt":
        rules = [*played.rules, *rules]
    particular = filter(_is_particular, _rules_of((*before, *then)))
    return story, (*rules[:4], *particular, *rules)


def _without_totals(event: Event) -> str:
    """The table is made up, so what its numbers were before and after says nothing."""
    text = event.text
    for change in event.changes:
        text = text.replace(f" {from_to(change.before, change.after)}", "")
    return text


def _ignores_a_card(accepted: Accepted) -> bool:
    played = accepted.outcome.pending.frames[-1]
    return isinstance(played, Played) and does(played, Ignore)


def _is_particular(id_: str) -> bool:
    cited = rule(id_)
    return bool(card_notes((id_,))) or (cited is not None and cited.topic in _HIDDEN_MECHANICS)


def _worth_telling(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.type not in _UNTOLD]


def _rules_of(events: Sequence[Event]) -> list[str]:
    return [id_ for event in events for id_ in event.rules]
