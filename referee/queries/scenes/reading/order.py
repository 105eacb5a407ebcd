"""The order in which the deeds were done, which need not be the order in which they were told."""

from itertools import takewhile

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.story import Deed


def in_order_of_play(so_far: StorySoFar) -> list[Deed]:
    deeds: list[Deed] = []
    for deed in so_far.story.deeds:
        passed = _clauses_that_it_precedes(so_far.told_in[deed], so_far.clauses)
        later = (at for at, one in enumerate(deeds) if so_far.told_in[one] in passed and _may_pass(deed, one))
        deeds.insert(next(later, len(deeds)), deed)
    deeds.sort(key=lambda deed: not (deed.stands_alone and so_far.told_in[deed].is_earlier))
    answers = list(takewhile(lambda deed: not deed.stands_alone, deeds))
    opening = deeds[len(answers) :][:1]
    return [*opening, *answers, *deeds[len(answers) + 1 :]]


def _clauses_that_it_precedes(clause: StoryClause, clauses: list[StoryClause]) -> list[StoryClause]:
    """In "I Ignore it after he hits me", the first clause. In "before I drink he hits me", the same."""
    before = clauses[: clauses.index(clause)]
    opening = max((at for at, one in enumerate(before) if one.link in (".", "?")), default=0)
    sentence = [] if clause.link in (".", "?") else before[opening:]
    if clause.link == "after":
        return sentence
    return [one for at, one in enumerate(sentence) if one.link == "before" and at <= 1]


def _may_pass(earlier: Deed, later: Deed) -> bool:
    """No answer moves ahead of what it answers."""
    return earlier.stands_alone or not later.stands_alone
