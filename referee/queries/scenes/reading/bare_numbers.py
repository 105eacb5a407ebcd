"""Numbers that do not say what they count, as in "Zot was on 12". What is asked shows it."""

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.holdings import holders_of, is_held
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.story import STATS, Person, Story

_A_FULL_HAND = 7
_SELDOM_ALCOHOL = 10
"""Few players get that far."""


def read_bare_numbers(clause: StoryClause, so_far: StorySoFar) -> None:
    numbers = [term for term in clause.find("number") if is_held(term, clause) and not term.article]
    is_said_so = clause.action in ("have", "start") or bool(clause.auxiliaries or clause.subjects)
    if not numbers or len(numbers) > 2 or not (is_said_so or numbers[0].preposition in ("at", "on")):
        return
    for holder in holders_of(numbers[0], clause, so_far):
        is_a_count = not numbers[0].preposition and (clause.action == "have" or not clause.auxiliaries)
        stats = (
            ["fortitude", "alcohol"]
            if numbers[1:]
            else [_stat_meant(holder, numbers[0].number, is_a_count, so_far)]
        )
        for term, stat in zip(numbers, stats, strict=True):
            if stat == "debuff":
                tokens = (point.token for point in so_far.story.points if point.token)
                holder.debuffs += [next(tokens)] * (term.number or 0)
            elif stat and stat not in holder.values:
                holder.values[stat] = term.number
            else:
                continue
            term.read = True


def _stat_meant(holder: Person, number: int | None, is_a_count: bool, so_far: StorySoFar) -> str:
    story = so_far.story
    asked = [point.matter for point in story.points if point.person in (None, holder)]
    is_about_them = any(one.malediction for one in story.cards) or any(
        one.matter == "maledictions" for one in story.points
    )
    if is_a_count and is_about_them and (number or 0) <= _A_FULL_HAND:
        return "maledictions"
    if is_a_count and (number or 0) <= 2 and any(point.token for point in story.points):
        return "debuff"
    free = [stat for stat in ("fortitude", "alcohol", "gold") if stat not in holder.values]
    if named := [stat for stat in free if stat in asked]:
        return named[0]
    likeliest = "alcohol" if _only_drinks(story) and (number or 0) < _SELDOM_ALCOHOL else "fortitude"
    stat = likeliest if likeliest in free else next(iter(free), "")
    is_plain = (number or 0) >= _SELDOM_ALCOHOL or _only_drinks(story) or "out" not in asked
    if stat and not is_plain:
        story.guessed.append(f"The {number} was taken to be {STATS[stat]}.")
    return stat


def _only_drinks(story: Story) -> bool:
    return all(deed.act in ("drink", "sober") for deed in story.deeds if deed.stands_alone)
