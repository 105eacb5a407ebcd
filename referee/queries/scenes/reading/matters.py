"""What a question is about, and which way round it is asked: of losing it, keeping it or getting it."""

from typing import cast

from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.holdings import is_malediction, token_of
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import STATS, Matter, Story

LOSING, KEEPING, GETTING = -1, 0, 1
_SIGNS = {
    **dict.fromkeys(
        ("lose", "pay", "discard", "return", "hit", "trigger", "sober", "reduce", "ante"), LOSING
    ),
    **dict.fromkeys(("gain", "get", "draw", "heal", "reveal", "drink", "give"), GETTING),
    **dict.fromkeys(("have", "keep", "happen", "work", "win", "take", "make", "go", ""), KEEPING),
}
_BY_VERB: dict[str, Matter] = {
    **dict.fromkeys(("hit", "heal"), "fortitude"),
    **dict.fromkeys(("pay", "ante"), "gold"),
    **dict.fromkeys(("sober", "drink"), "alcohol"),
}
_BY_THING: dict[str, Matter] = {"totem": "totems", "mark": "mark", "shield": "in_play", "pot": "win"}


def matter_of(clause: StoryClause, so_far: StorySoFar) -> tuple[Matter, int] | None:
    """With its sign. None if the clause asks nothing that a scene shows."""
    verb = clause.action
    sign = GETTING if verb == "pay" and clause.is_passive else _SIGNS.get(verb, KEEPING)
    stats = [term for term in clause.find("stat") if term.value != "piety"]
    debuffs = [term for term in clause.terms if term.kind == "debuff" and not (stats and term.preposition)]
    if (
        verb == "hit_back"
        or clause.has("thing", "hit_back")
        or (verb == "hit" and clause.has("particle", "back"))
    ):
        return "hit_back", sign
    if verb not in _SIGNS and not (clause.question and stats):
        return None
    if clause.has("state", "out", "alive", "broke") or (clause.has("particle", "out") and not verb):
        return "out", KEEPING if clause.has("state", "alive") else LOSING
    if verb == "win" and not stats:
        return "win", sign
    if any(is_malediction(term, so_far) for term in clause.terms) and not stats:
        return "maledictions", GETTING if verb == "take" else sign
    if debuffs and (not stats or debuffs[0].at < stats[0].at):
        return "debuff", _sign_for_a_token(debuffs[0], clause, sign, so_far.story)
    if stats or clause.question == "drunk":
        return _of_a_stat(stats, clause, sign)
    return _of_a_thing(clause, sign) or _of_the_verb(clause, sign, so_far)


def _sign_for_a_token(token: Term, clause: StoryClause, by_verb: int, story: Story) -> int:
    if clause.has("particle", "back", "away") or clause.action == "go":
        return LOSING
    is_on_somebody = any(token_of(token) in (None, held) for one in story.people for held in one.debuffs)
    return GETTING if clause.action == "take" or (clause.verb is None and not is_on_somebody) else by_verb


def _of_a_stat(stats: list[Term], clause: StoryClause, sign: int) -> tuple[Matter, int]:
    stat = stats[0].value if stats else "alcohol"
    asks_what_the_damage_is = stat == "damage" and clause.question == "what" and clause.verb is None
    if asks_what_the_damage_is or len({term.value for term in stats}) > 1:
        return "outcome", sign
    if stat == "damage" or (clause.action == "take" and stat == "fortitude"):
        return "fortitude", LOSING
    has_got = clause.verb is not None and clause.verb.text == "got"
    return cast(Matter, stat), GETTING if clause.action in ("take", "win") else KEEPING if has_got else sign


def _of_a_thing(clause: StoryClause, sign: int) -> tuple[Matter, int] | None:
    things = [_BY_THING[term.value] for term in clause.find("thing", *_BY_THING) if not term.preposition]
    if not things and not clause.find("rune"):
        return None
    matter = things[0] if things else "runes"
    gets_it_back = clause.has("particle", "back") or clause.action == "return"
    return matter, KEEPING if gets_it_back and matter != "in_play" else sign


def _of_the_verb(clause: StoryClause, sign: int, so_far: StorySoFar) -> tuple[Matter, int]:
    """With no noun to go by, as in "does it stay?" or "does he drop to 3?"."""
    verb, people = clause.action, so_far.story.people
    is_counted = clause.question == "amount" or clause.has("number")
    has_tokens = any(one.debuffs for one in people) and not clause.question
    if so_far.curses_are_maledictions and (verb in ("draw", "discard") or (is_counted and verb != "lose")):
        return "maledictions", sign
    if has_tokens and clause.has("particle", "extra"):
        return "debuff", LOSING
    is_a_level = any(term.kind == "number" and term.preposition for term in clause.terms)
    if is_a_level or (verb == "lose" and any(term.kind == "pointer" for term in clause.subjects)):
        told = {stat for one in people for stat in one.values if stat in STATS}
        return cast(Matter, told.pop()) if len(told) == 1 else "fortitude", sign
    if verb in ("lose", "take"):
        return "fortitude" if is_counted else "outcome", LOSING
    if verb in ("keep", "return", "trigger") and not clause.question:
        has_a_shield = any("in_play" in one.values for one in people)
        return "debuff" if has_tokens else "in_play" if has_a_shield else "outcome", sign
    return "outcome" if clause.question == "what" else _BY_VERB.get(verb, "outcome"), sign
