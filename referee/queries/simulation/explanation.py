"""A finding in a player's words: the answer first, then why, or what happens."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.cards.card import Card
from referee.model.events import Event
from referee.queries.simulation.trial import Accepted, How, Trial
from referee.queries.simulation.verdicts import Finding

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
_UNTOLD = {"no_response", "silence", "phase_started", "card_described", "turn_started"}
# The table is made up, so what its numbers were before and after says nothing.
_FROM_AND_TO = re.compile(r" \([^()]*→[^()]*\)")
_AS_YOU = {
    "Ben's": "your",
    "Ben is": "you are",
    "Ben has": "you have",
    "Ben owes": "you owe",
    "Ben": "you",
    "Ana's": "the other player's",
}
# A title in quotes is matched only so that it is left as it is.
_TO_THE_ASKER = re.compile("|".join(["“[^”]*”", *(rf"\b{words}\b" for words in _AS_YOU)]))
_OF_THE_ALLIES = ("NOTE-", "TOTEM-9", "MAL-", "DEBUFF-", "RUNE-7", "REDIRECT-")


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
        if len(because) == 1 and _cited(own)[:1] != rules[:1] and "IGNORE-6" in _cited(own):
            because += _reasons(own)
            rules = (*_cited(own), *rules)
    if trial.later is None:
        return Told("No: {card} cannot answer {against}.".format(**names), tuple(because), (), rules)
    waiting = trial.later.window.waiting
    later = _LATER.get(waiting.what if waiting.for_ == "responses" and waiting.what else waiting.for_)
    answer = "No: {card} cannot answer {against} itself.".format(**names)
    return Told(answer, (*because, later or "It can be played later."), (), rules or ("TIMING-7",))


def _reasons(trial: Trial) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_TO_THE_ASKER.sub(_as_you, refusal.detail) for refusal in trial.refusals))


def _as_you(found: re.Match[str]) -> str:
    """A reason comes with no example to introduce Ben and Ana."""
    said = _AS_YOU.get(found[0], found[0])
    starts_a_sentence = found.string[: found.start()].rstrip("” ")[-1:] in ("", ".")
    return said.capitalize() if starts_a_sentence and found[0] in _AS_YOU else said


def _cited(trial: Trial) -> tuple[str, ...]:
    """The main rule against each use comes before the lesser ones."""
    ranked = [(at, rule) for refusal in trial.refusals for at, rule in enumerate(refusal.rules)]
    return tuple(rule for _, rule in sorted(ranked, key=lambda pair: pair[0]))


def _story(trial: Trial, accepted: Accepted, card: Card) -> tuple[tuple[str, ...], tuple[str, ...]]:
    assert accepted.how is not None
    played, *then = _worth_telling(accepted.what_follows())
    before = _worth_telling((*trial.scene.events, *accepted.window.events))
    story = (*trial.scene.setting, *(_FROM_AND_TO.sub("", event.text) for event in (*before, played, *then)))
    rules = [*card.rules, *_rules_of(then[:1]), *_RULES[accepted.how], *played.rules]
    if any(event.type == "ignored" and "IGNORE-1" in event.rules for event in then[:1]):
        rules = [*card.rules, "IGNORE-3", *rules]
    if accepted.how == "fight":
        rules = [*_RULES["fight"], *rules]
    if accepted.how == "interrupt":
        rules = [*played.rules, *rules]
    particular = [rule for rule in _rules_of((*before, *then)) if rule.startswith(_OF_THE_ALLIES)]
    return story, (*rules[:4], *particular, *rules)


def _worth_telling(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.type not in _UNTOLD]


def _rules_of(events: Sequence[Event]) -> list[str]:
    return [rule for event in events for rule in event.rules]
