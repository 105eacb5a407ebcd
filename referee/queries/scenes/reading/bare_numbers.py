"""Numbers that do not say what they count, as in "Zot was on 12". What is asked shows it."""

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.holdings import holders_of, is_held, is_malediction, token_of
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import STATS, Person, Story

_COUNTED = ("debuff", "malediction")
_A_FULL_HAND, _TOKENS_OF_A_KIND = 7, 2
_SELDOM_ALCOHOL = 10
"""Few players get that far."""


def read_bare_numbers(clause: StoryClause, so_far: StorySoFar) -> None:
    numbers = [term for term in clause.find("number") if is_held(term, clause) and not term.article]
    is_said_so = (
        clause.action in ("have", "start") or clause.auxiliaries or clause.subjects or clause.link == ","
    )
    if not 0 < len(numbers) <= 2 or not (is_said_so or numbers[0].preposition in ("at", "on")):
        return
    for holder in holders_of(numbers[0], clause, so_far):
        if numbers[1:]:
            # In the order of the player mat.
            holder.values = {"fortitude": numbers[0].number, "alcohol": numbers[1].number} | holder.values
        elif not _hold_a_count(holder, numbers[0], clause, so_far):
            if (stat := _stat_meant(holder, numbers[0].number or 0, so_far)) is None:
                continue
            holder.values[stat] = numbers[0].number
        clause.take("number")


def _hold_a_count(holder: Person, term: Term, clause: StoryClause, so_far: StorySoFar) -> bool:
    """In "Zot has a Pain Curse and Gog has two", the number counts what was named last."""
    if term.preposition or (clause.auxiliaries and clause.action != "have"):
        return False
    nouns = [
        one
        for each in so_far.clauses
        for one in each.terms
        if one.kind in _COUNTED or one.is_a("stat", "gold")
    ]
    nearest = [*(one for one in reversed(nouns) if one.at < term.at), *nouns]
    number = term.number or 0
    for noun in nearest:
        if is_malediction(noun, so_far) and number <= _A_FULL_HAND:
            holder.values["maledictions"] = number
        elif noun.kind == "debuff" and (token := token_of(noun)) and number <= _TOKENS_OF_A_KIND:
            holder.debuffs += [token] * (number - holder.debuffs.count(token))
        elif noun.kind == "stat" and "gold" not in holder.values:
            holder.values["gold"] = number
        else:
            continue
        return True
    return False


def _stat_meant(holder: Person, number: int, so_far: StorySoFar) -> str | None:
    story = so_far.story
    asked = [point.matter for point in story.points if point.person in (None, holder)]
    is_gold_named = any(clause.has("stat", "gold") for clause in so_far.clauses)
    free = [stat for stat in ("fortitude", "alcohol", *["gold"] * is_gold_named) if stat not in holder.values]
    likeliest = "alcohol" if _only_drinks(story) and number < _SELDOM_ALCOHOL else "fortitude"
    stat = next((one for one in (*asked, likeliest, *free) if one in free), None)
    if stat and "out" in asked and number < _SELDOM_ALCOHOL and "fortitude" in free:
        story.guessed.append(f"The {number} was taken to be {STATS[stat]}.")
    return stat


def _only_drinks(story: Story) -> bool:
    return all(deed.act in ("drink", "sober") for deed in story.deeds if deed.stands_alone)
