"""Can this card answer that one, and what then happens? The engine rules, on a table laid for it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from referee import limits
from referee.cards.card import Card
from referee.cards.library import Library
from referee.cards.summary import summary
from referee.engine.objections import incomplete
from referee.model.state import Settings
from referee.queries.circumstances import Circumstances
from referee.queries.facts import owner_name
from referee.queries.simulation import unknowns
from referee.queries.simulation.card_names import (
    REST_OF_THE_COMBO,
    Against,
    Named,
    cards_meant,
    is_one_totem,
    name_of,
    rows_meant,
    title_of,
)
from referee.queries.simulation.explanation import Told, tell
from referee.queries.simulation.positions import Impossible
from referee.queries.simulation.trial import How
from referee.queries.simulation.unknowns import Row
from referee.queries.simulation.variations import check_power_ups
from referee.queries.simulation.verdicts import Finding, Verdict, find
from referee.refusal import Refusal
from referee.rules import Standing, rule, weakest_standing
from referee.text import listed, tidied

NO_CIRCUMSTANCES = Circumstances()
USUAL_SETTINGS = Settings()


class MissingFacts(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    owner: str | None
    fields: tuple[str, ...]
    """Paths such as `type` or `effects[0].vs`, to give in a description of the card."""


class Interaction(Struct, frozen=True, kw_only=True):
    card: str
    against: str
    verdict: Verdict
    answer: str
    """The verdict in one sentence."""
    reasons: tuple[str, ...] = ()
    """Why, and the exceptions."""
    example: tuple[str, ...] = ()
    """What happens, sentence by sentence, at a made-up table where Ben plays `card`."""
    explanation: str = ""
    """`answer`, `reasons`, `example` and `assumed` as one text."""
    rules: tuple[str, ...] = ()
    standing: Standing | None = None
    """That of the least well attested of `rules`."""
    how: How | None = None
    """What the card answers: `against` `itself`, or the `hit`, `payment`, `win`, `control` of a Round,
    redirected `loss` or `fight` that comes of it. An `interrupt` is only played while it waits."""
    depends_on: str | None = None
    missing: tuple[MissingFacts, ...] = ()
    """With `unknown`: what would settle it."""
    assumed: tuple[str, ...] = ()
    """Sentences on the facts about these cards that no source states."""


def interaction(
    card: Named,
    against: Against,
    library: Library | None = None,
    given: Circumstances = NO_CIRCUMSTANCES,
    settings: Settings = USUAL_SETTINGS,
) -> Interaction | Refusal:
    """`against` is a card, or the totems of a combo. An unknown name or a broken combo is refused.

    Raises `Malformed` for a description or a circumstance that cannot be read.
    """
    library = library or Library()
    try:
        cards, rows = cards_meant(card, library, "card"), rows_meant(against, library)
        pairs = [(one, row) for one in cards for row in rows]
        answers = [_on_pair(one, row, given, settings) for one, row in pairs]
    except Impossible as impossible:
        return replace(impossible.refusal, can_overrule=False)
    if len({answer.verdict for answer in answers}) == 1:
        return _finished(answers[0])
    if is_one_totem(rows):
        return _finished(_by_the_rest_of_the_combo(answers))
    owners = [owner_name(one if len(cards) > 1 else row[0]) for one, row in pairs]
    return _finished(_by_owner(answers, owners))


def findings(card: Card, row: Row, given: Circumstances, settings: Settings) -> list[Finding]:
    """One for each way that the unknown facts could turn out. It stops at the first that disagrees."""
    check_power_ups(card, given.power_ups, "power_ups")
    check_power_ups(row[0], given.against_power_ups or (), "against_power_ups")
    found: list[Finding] = []
    impossible = None
    for guessed_row in unknowns.as_waiting(row, given.against_power_ups or ()):
        for guess in unknowns.as_answer(card, given.power_ups):
            try:
                found.append(find(guess, guessed_row, given, settings))
            except Impossible as error:
                impossible = impossible or error
            if found and verdict_of(found) == "unknown":
                return found
    if impossible and not found:
        raise impossible
    return found


def verdict_of(found: Sequence[Finding]) -> Verdict:
    return found[0].verdict if found[0].verdict == found[-1].verdict else "unknown"


def _on_pair(card: Card, row: Row, given: Circumstances, settings: Settings) -> Interaction:
    firing = row[:-1] or row
    blank = Interaction(
        card=card.title,
        against=title_of(row),
        verdict="no",
        answer=f"No: “{card.title}” cannot answer {name_of(row)}.",
        assumed=tuple(
            f"For “{one.title}”, the referee assumes {listed(one.assumed)}."
            for one in (card, *firing)
            if one.assumed
        ),
    )
    try:
        found = findings(card, row, given, settings)
    except Impossible as impossible:
        if impossible.refusal.code != "not_playable":
            raise
        protected = ("NEGATE-8",) if row[0].cannot_be else ()
        reasons = (impossible.refusal.detail, *(f"It cannot be {way.title()}." for way in row[0].cannot_be))
        return replace(blank, reasons=reasons, rules=(*impossible.refusal.rules, *protected))
    if verdict_of(found) == "unknown":
        return _unknown(blank, card, row, given)
    told = _common([tell(finding, card, name_of(row)) for finding in found], found[0].verdict, card, row)
    first = found[0]
    how = first.trial.accepted.how if first.trial.accepted else None
    return replace(
        blank,
        verdict=first.verdict,
        answer=told.answer,
        reasons=told.because,
        example=told.story,
        rules=(
            *_about_both(card, row[0], told.rules),
            *(row[0].rules if how == "control" else ()),
            *told.rules,
        ),
        how=how,
        depends_on=first.others[0][0].factor if first.verdict == "depends" else None,
    )


def _about_both(card: Card, against: Card, cited: tuple[str, ...]) -> list[str]:
    """A rule that both cards bear is the one about this very pair. Of two, the later is the narrower."""
    return [id_ for id_ in reversed(card.rules) if id_ in against.rules and id_ in cited]


def _common(told: list[Told], verdict: Verdict, card: Card, row: Row) -> Told:
    """Only what can be said however the unknown facts turn out."""
    first = told[0]
    if len(told) == 1:
        return first

    def in_all(part: str) -> tuple[str, ...]:
        return tuple(item for item in getattr(first, part) if all(item in getattr(one, part) for one in told))

    because = in_all("because")
    if verdict == "no" and not because:
        because = (f"“{card.title}”: {summary(card)}",)
    in_part = [one.title for one, gaps in _gaps(card, row, NO_CIRCUMSTANCES) if gaps]
    if verdict != "no" and any(effect.only_at for effect in row[0].effects or ()):
        because += (f"What “{row[0].title}” does at other values is not known.",)
    elif in_part:
        because += (f"That holds whatever is still unknown about {listed(f'“{one}”' for one in in_part)}.",)
    story = in_all("story")
    return Told(first.answer, because, story if len(story) > 2 else (), in_all("rules") or first.rules)


def _gaps(card: Card, row: Row, given: Circumstances) -> Iterator[tuple[Card, tuple[str, ...]]]:
    yield card, unknowns.gaps(card, given.power_ups, waiting=False)
    yield from unknowns.gaps_in_row(row, given.against_power_ups or ())


def _unknown(blank: Interaction, card: Card, row: Row, given: Circumstances) -> Interaction:
    lacking = {one: gaps for one, gaps in _gaps(card, row, given) if gaps} or {card: ("when",)}
    reasons = [
        f"The referee has not been told when “{one.title}” may be played."
        if gaps == ("when",)
        else incomplete(one, gaps).refusal.detail
        for one, gaps in lacking.items()
    ]
    return replace(
        blank,
        verdict="unknown",
        answer=f"It is not known whether “{card.title}” can answer {name_of(row)}.",
        reasons=(*reasons, "Read that off the card and describe it, then ask again."),
        rules=(*card.rules, *(id_ for one in row for id_ in one.rules)),
        missing=tuple(
            MissingFacts(id=one.id, title=one.title, owner=one.owner, fields=gaps)
            for one, gaps in lacking.items()
        ),
    )


def _by_owner(answers: list[Interaction], owners: list[str | None]) -> Interaction:
    first = answers[0]
    reasons = [f"With {owner}'s card: {each.answer}" for owner, each in zip(owners, answers, strict=True)]
    ranked = sorted((at, id_) for each in answers for at, id_ in enumerate(each.rules))
    return Interaction(
        card=first.card,
        against=first.against,
        verdict="depends",
        answer="It depends on whose card it is: more than one has that title.",
        reasons=tuple(dict.fromkeys(reasons)),
        rules=tuple(id_ for _, id_ in ranked),
        depends_on="whose card it is",
        assumed=tuple(dict.fromkeys(fact for each in answers for fact in each.assumed)),
    )


def _finished(answer: Interaction) -> Interaction:
    rules = tuple(filter(rule, dict.fromkeys(answer.rules)))[: limits.CITED_RULES]
    answer = replace(answer, answer=tidied(answer.answer), reasons=tuple(map(tidied, answer.reasons)))
    parts = [answer.answer, *answer.reasons]
    parts += ["For example:", *answer.example] if answer.example else []
    parts += answer.assumed
    return replace(answer, rules=rules, standing=weakest_standing(rules), explanation=" ".join(parts))


def _by_the_rest_of_the_combo(answers: list[Interaction]) -> Interaction:
    alone = answers[0]
    can = {"yes": "can", "no": "cannot"}.get(alone.verdict)
    reasons = [
        "A combo is answered as one Action Card, with the effects of all its totems but the last added up.",
        *([f"If only {alone.against} fires, “{alone.card}” {can} answer it."] if can else []),
        "Give the whole row of totems for a verdict.",
    ]
    return Interaction(
        card=alone.card,
        against=alone.against,
        verdict="depends",
        answer=f"It depends on {REST_OF_THE_COMBO}.",
        reasons=tuple(reasons),
        rules=("TOTEM-9", "TOTEM-13", "TOTEM-6", *alone.rules),
        depends_on=REST_OF_THE_COMBO,
        assumed=alone.assumed,
    )
