"""What the players have as the story begins, wherever it is told: numbers, tokens, runes and cards."""

from typing import Any, cast

from referee.cards import effects as fx
from referee.cards.card import Card, Rune
from referee.cards.effects import Token
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Person

_MOST_TOKENS = 12
_STANDINGS: dict[str, dict[str, Any]] = {
    "broke": {"gold": 0},
    "out": {"out": "passed_out"},
    "mark": {"counters": {"marks": 1}},
    "empty": {"drink_me": 0},
    "pile": {"drink_me": 0},
    "last_drink": {"drink_me": 0},
}
_HAVING = ("", "have", "happen", "start", "keep")


def token_of(term: Term) -> Token | None:
    """None where the story does not say which."""
    return None if term.value == "any" else "pain_curse" if term.value == "curse" else cast(Token, term.value)


def how_many(term: Term) -> int:
    return 1 if term.number is None else min(term.number, _MOST_TOKENS)


def is_malediction(term: Term, so_far: StorySoFar) -> bool:
    return term.kind == "malediction" or (term.is_a("debuff", "curse") and so_far.curses_are_maledictions)


def runes_in(terms: list[Term]) -> list[Rune | None]:
    """There are two in "Fire and Ice runes", and two in "two runes, Fire and Ice" as well."""
    coloured = [
        cast(Rune, term.value) for term in terms if term.value != "any" for _ in range(how_many(term))
    ]
    counted = max((term.number or 0 for term in terms if term.value == "any"), default=0)
    return [*coloured, *[None] * (min(counted, _MOST_TOKENS) - len(coloured))] or [None] * bool(terms)


def is_held(term: Term, clause: StoryClause) -> bool:
    """Whether a number says where a player stands, and not what happens to them."""
    if term.value == "damage" or term.preposition in ("for", "by"):
        return False
    if term.preposition == "to":
        return clause.is_earlier or clause.verb is None
    is_with = term.preposition == "with" and term.kind == "stat"
    is_had = clause.action in _HAVING and not (clause.has("thing", "hit") or clause.has("thing", "hit_back"))
    return term.preposition in ("at", "on") or is_with or is_had


def is_only_held(term: Term, clause: StoryClause) -> bool:
    """Whether a card is in somebody's hand or in front of them, and is not played in this clause."""
    if _is_the_shield(term, clause):
        return True
    is_among_others = term.cards[0].malediction and clause.verb is None and "be" in clause.auxiliaries
    return (clause.action == "have" and not term.preposition) or is_among_others


def _stays(card: Card) -> bool:
    return any(isinstance(effect, fx.Stay) for one in card.power_ups for effect in one.effects or ())


def _is_the_shield(term: Term, clause: StoryClause) -> bool:
    if term.kind != "card" or not _stays(term.cards[0]):
        return term.is_a("thing", "shield") and term.number != 0
    is_out = clause.has("state", "in_play") or clause.has("particle", "up", "out", "down")
    return (is_out or clause.has("thing", "shield")) and clause.action in (*_HAVING, "get")


def read_holdings(clause: StoryClause, so_far: StorySoFar) -> None:
    for term in clause.terms:
        if term.read or term.preposition == "without":
            term.read = True
        elif _is_the_shield(term, clause):
            _hold_the_shield(term, clause, so_far)
        elif _can_be_held(term, clause, so_far):
            term.read = True
            for holder in holders_of(term, clause, so_far):
                _hold(holder, term, clause, so_far)


def _can_be_held(term: Term, clause: StoryClause, so_far: StorySoFar) -> bool:
    is_spoken_of = term.article == "the" and term.number is None
    if term.kind in ("debuff", "rune") or is_malediction(term, so_far):
        is_gone = clause.action in ("return", "trigger") or (
            clause.action == "discard" and term.kind != "debuff"
        )
        is_known = is_spoken_of and any(token_of(term) in one.debuffs for one in so_far.story.people)
        term.read = is_known or (is_gone and term.kind == "rune")
        return not term.read and not (is_gone and term.kind != "debuff")
    if term.kind == "stat":
        return term.number is not None and is_held(term, clause)
    if term.kind == "card":
        return is_only_held(term, clause) and not term.is_drink
    if term.is_a("state", "broke", "out"):
        return not so_far.told_before(clause)
    if term.is_a("state", "empty"):
        return term.text == "no drinks"
    if term.is_a("thing", "last_drink"):
        return any(deed.act == "drink" for deed in so_far.story.deeds)
    return term.is_a("thing", "troll", "orc", "ogre", "gizmo", "minion", "mark") or (
        term.is_a("thing", "pile") and (clause.has("state", "empty") or term.number == 0)
    )


def holders_of(term: Term, clause: StoryClause, so_far: StorySoFar) -> list[Person]:
    """Whoever is named nearest to it, as a reader would take it."""
    if term.kind == "rune" and (melvyn := so_far.people.named("melvyn")):
        return [melvyn]
    is_an_actors = term.kind in ("rune", "card") or term.is_a("debuff", "power_jinx")
    likely = so_far.actors()[::-1] if is_an_actors else so_far.victims()
    if (
        any(one.value == "they" or one.is_a("person", "all") for one in clause.subjects)
        and clause.action != "give"
    ):
        return list(so_far.story.people)
    is_a_verb = (
        term.kind == "debuff" and term.text.endswith(("s", "ed")) and term.number is None and not term.article
    )
    after = so_far.people.named_just_after(term) if is_a_verb and clause.action != "have" else None
    named = [after] if after and after.kind != "subject" else _named_as_holders(term, clause)
    if clause.link == "who" and clause.has("particle", "each"):
        named = so_far.clauses[so_far.clauses.index(clause) - 1].patients or named
    if clause.action == "have":
        likely = [*(so_far.meant(one, clause, likely) for one in clause.subjects if one.is_player), *likely]
    if not named and (clause.verb or clause.auxiliaries) and clause.link != "(":
        named = clause.implied
    if not named and (latest := so_far.people.last_named_before(clause.at)):
        named = [latest]
    following = [
        one for other in so_far.clauses if other.at >= clause.at for one in other.terms if one.is_player
    ]
    if not named and following and following[0].kind in ("subject", "character") and clause.verb is None:
        named = following[:1]
    return [so_far.meant(one, clause, likely) for one in named] or [so_far.people.asker()]


def _named_as_holders(term: Term, clause: StoryClause) -> list[Term]:
    owner = term.owner or next((one.owner for one in clause.subjects if one.kind == "stat"), None)
    if owner and not (owner.value == "natyli" and term.kind == "debuff"):
        return [owner]
    players = [one for one in clause.terms if one.is_player]
    before, after = [one for one in players if one.at < term.at], [one for one in players if one.at > term.at]
    if term.kind != "stat" and after:
        is_put_on = after[0].preposition in ("on", "to", "at") and clause.action in (
            "",
            "have",
            "give",
            "get",
            "keep",
        )
        if is_put_on:
            return after[:1]
    if clause.action == "give":
        return [one for one in clause.patients if one.is_player]
    if (
        term.is_a("debuff", "power_jinx")
        and term.preposition == "with"
        and clause.has("card")
        and clause.agents
    ):
        return before[-1:] if before and term.at - before[-1].at <= 3 else clause.agents
    subjects = [one for one in clause.subjects if one.is_player]
    return subjects if before and before[-1] in subjects else before[-1:] or after[:1]


def _hold(holder: Person, term: Term, clause: StoryClause, so_far: StorySoFar) -> None:
    if clause.negated or clause.has("person", "nobody"):
        holder.values |= {"maledictions": 0} if is_malediction(term, so_far) else {}
    elif is_malediction(term, so_far):
        is_counted = term.number is not None or "maledictions" not in holder.values
        holder.values |= {"maledictions": how_many(term)} if is_counted else {}
    elif term.kind == "debuff":
        _hold_debuff(holder, term, clause)
    elif term.kind == "rune":
        runes = [one for one in clause.terms if one.kind == "rune"]
        told = runes_in(runes) if term is runes[0] and term.number != 0 else []
        holder.runes = [*(one for one in holder.runes if one or not any(told)), *told]
    elif term.is_a("stat", "piety"):
        holder.values["counters"] = {"piety": term.number}
    elif term.kind == "stat":
        _hold_number(holder, term, so_far)
    elif term.kind == "card":
        holder.held.append(so_far.card(term, holder))
    else:
        _hold_other(holder, term)


def _hold_debuff(holder: Person, term: Term, clause: StoryClause) -> None:
    if token := token_of(term):
        twice = [one for one in clause.find("hedge") if one.text == "twice"]
        for one in twice:
            one.read = True
        had, is_more = holder.debuffs.count(token), term.article == "another"
        holder.debuffs += [token] * (1 if is_more else max(0, max(how_many(term), 2 * len(twice)) - had))
    else:
        is_explained = any(one.kind == "debuff" and token_of(one) for one in clause.terms) or bool(
            holder.debuffs
        )
        term.read = is_explained or term.number == 0 or clause.mood != "told"


def _hold_number(holder: Person, term: Term, so_far: StorySoFar) -> None:
    if holder.values.setdefault(term.value, term.number) != term.number:
        so_far.story.guessed.append(f"The question gives two numbers for one player's {term.value.title()}.")


def _hold_the_shield(term: Term, clause: StoryClause, so_far: StorySoFar) -> None:
    term.read = True
    card = next((one for one in (*term.cards, *so_far.library.all()) if _stays(one)), None)
    if card is not None and card not in so_far.story.played and not clause.negated:
        holder = so_far.people.named(card.owner) or holders_of(term, clause, so_far)[0]
        holder.values["in_play"] = (card.title,) * max(how_many(term), len(holder.values.get("in_play", ())))
    for deed in so_far.story.deeds:
        deed.powered_up = deed.powered_up or (deed.card is card and not clause.negated)


def _hold_other(holder: Person, term: Term) -> None:
    if term.is_a("thing", "gizmo", "minion"):
        holder.companions += [
            f"{term.value}-{len(holder.companions) + 1 + at}" for at in range(how_many(term))
        ]
        return
    holder.values |= _STANDINGS.get(term.value, {"traits": (term.value,)})
