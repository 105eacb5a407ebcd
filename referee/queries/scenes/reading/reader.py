"""Reading a question clause by clause. Whatever no clause makes use of is reported, never dropped."""

from itertools import takewhile

from referee.cards.card import DRINK_DECK_TYPES
from referee.cards.effects import Contest
from referee.cards.library import Library
from referee.queries.scenes.reading.context import StorySoFar, act_of
from referee.queries.scenes.reading.deeds import read_deed
from referee.queries.scenes.reading.leftovers import unread_in
from referee.queries.scenes.reading.points import asks_if_it_can_be_done, read_point
from referee.queries.scenes.reading.values import read_asides, read_having
from referee.queries.scenes.sentences.clauses import StoryClause, clauses_of
from referee.queries.scenes.sentences.terms import Term, terms_of
from referee.queries.scenes.story import Deed, Point, Story


def read_story(question: str, library: Library) -> Story:
    so_far = StorySoFar(library)
    terms = so_far.people.introduce(terms_of(question, library))
    so_far.curses_are_maledictions = _is_about_marah(terms)
    so_far.story.players = _players_listed(terms)
    for term in (one for each in terms for one in (each.owner, each) if one and one.kind == "character"):
        so_far.people.character(term.value)
    clauses = _in_order_of_play(clauses_of(terms))
    claimed = [clause for clause in clauses if clause.mood == "claimed"]
    asked = _asked(clauses)
    for before, clause, following in zip([None, *clauses], clauses, [*clauses[1:], None], strict=False):
        # The pronouns of a clause that was moved ahead stand for players named in the one that it passed.
        for term in following.find("character") if following and clause.link == "after" else ():
            so_far.people.meant(Term(term.kind, term.value, term.text))
        _read_setting(clause, so_far)
        if clause.mood == "told":
            _read_told(clause, before, so_far)
        elif clause not in asked:
            _pass_over(clause, so_far)
    for clause in asked:
        _read_asked(clause, so_far)
    for clause in asked:
        if clause in claimed:
            _pass_over(clause, so_far)
    _drink_from_an_empty_pile(so_far.story)
    so_far.story.unread = unread_in(clauses)
    so_far.story.is_point_unread |= bool(unread_in(asked)) or "combo" in so_far.story.unread
    return so_far.story


def _drink_from_an_empty_pile(story: Story) -> None:
    """A story with nothing in it but an empty pile is about the Drink Phase."""
    if not story.deeds:
        story.deeds += [Deed("sober", one) for one in story.people if one.values.get("drink_me") == 0][:1]


def _is_about_marah(terms: list[Term]) -> bool:
    cards = [card for term in terms for card in term.cards]
    values = {term.value for term in terms}
    is_hers = bool(values & {"marah", "malediction"}) or any(
        one.owner == "marah" or one.malediction for one in cards
    )
    return is_hers and not values & {"natyli", "pain_curse"}


def _players_listed(terms: list[Term]) -> int | None:
    """From "it's just Natyli and Gog"."""
    for at, term in enumerate(terms):
        if term.article == "only" and term.is_person:
            others = list(
                takewhile(lambda one: one.is_person and one.link in ("", ",", "and"), terms[at + 1 :])
            )
            last = next((place for place, one in enumerate(others, 1) if one.link == "and"), 0)
            following = terms[at + last + 1 : at + last + 2]
            if last and not any(
                one.kind == "verb" and not one.link and one.text != "playing" for one in following
            ):
                return last + 1
    return None


def _in_order_of_play(clauses: list[StoryClause]) -> list[StoryClause]:
    """In "I Ignore it when he hits me", what is told second happens first."""
    ordered: list[StoryClause] = []
    for clause in clauses:
        is_earlier = clause.link in ("after", "if") and clause.action in ("hit", "play", "drink", "reveal")
        is_second = bool(ordered) and ordered[-1].mood == "told" and ordered[-1].action not in ("", "have")
        opens_its_sentence = clause.link == "if" and clause.action != "hit"
        ordered.insert(len(ordered) - (is_earlier and is_second and not opens_its_sentence), clause)
    return ordered


def _asked(clauses: list[StoryClause]) -> list[StoryClause]:
    """What somebody claims is the point at issue when nothing else is asked.

    A claim ahead of any deed is the story itself, as in "say Gerki hits me".
    """
    has_begun = False
    for clause in clauses:
        is_story = clause.action in ("have", "play") or not has_begun
        if clause.mood == "claimed" and is_story and "can" not in clause.auxiliaries:
            clause.mood = "told"
        has_begun = has_begun or (clause.mood == "told" and clause.action not in ("", "have"))
    questions = [clause for clause in clauses if clause.mood == "asked"]
    if any(clause.verb or clause.rest or clause.question for clause in questions):
        return questions
    claims = [clause for clause in clauses if clause.mood == "claimed"]
    if questions and claims:
        # "Does he?" asks the last thing that was claimed.
        claims[-1].mood, claims[-1].negated = "asked", False
        people = [term for term in questions[-1].subjects if term.is_person]
        claims[-1].subjects = (
            people if people and any(one.value == "i" for one in claims[-1].subjects) else claims[-1].subjects
        )
        return claims[-1:]
    return [*claims, *questions]


def _read_setting(clause: StoryClause, so_far: StorySoFar) -> None:
    """Whose turn it is, and whether a contest or a Round is under way."""
    story = so_far.story
    for term in clause.terms:
        is_the_event = any(
            isinstance(effect, Contest) for card in term.cards for effect in card.effects or ()
        )
        is_at_hand = bool(term.preposition) or (term in clause.subjects and not so_far.last)
        if term.is_a("thing", "contest") or (is_the_event and is_at_hand):
            term.read, story.in_contest = (
                True,
                story.in_contest or clause.mood == "told" or bool(term.preposition),
            )
            if (
                clause.verb
                and clause.action in ("start", "happen", "reveal", "go")
                and not clause.find("card")
            ):
                clause.verb.read = True
        elif term.is_a("thing", "round") and (
            term.preposition == "in" or clause.action in ("", "happen", "go")
        ):
            story.in_round, term.read = True, True
        elif term.is_a("thing", "last_drink") and (
            drinker := (so_far.last and so_far.last.actor) or next(iter(so_far.subjects), None)
        ):
            drinker.values["drink_me"], term.read = 0, True
        elif term.is_a("thing", "turn") and clause.mood == "told" and clause.action not in ("ignore", "stop"):
            term.read = True
            if term.owner:
                so_far.whose_turn = so_far.people.meant(term.owner, so_far.subjects)
                so_far.subjects = [so_far.whose_turn]


def _read_told(clause: StoryClause, before: StoryClause | None, so_far: StorySoFar) -> None:
    if _tells_of_nothing(clause, before, so_far):
        _pass_over(clause, so_far)
    elif _is_having(clause, so_far):
        read_having(clause, so_far)
        if clause.verb:
            clause.verb.read = True
    elif _is_an_outcome(clause, so_far) and (point := read_point(clause, so_far)):
        so_far.story.stated += [point] if point.form == "whether" and not clause.negated else []
    elif "can" in clause.auxiliaries and so_far.last and clause.action in ("discard", "power_up"):
        # Whether a power-up may come late is for the rules to say: a scene cannot show it.
        so_far.story.is_point_unread = True
    else:
        read_deed(clause, so_far)
    read_asides(clause, so_far)


def _pass_over(clause: StoryClause, so_far: StorySoFar) -> None:
    """It changes nothing, unless it brings in a card or a token."""
    if clause.mood == "told":
        so_far.doers(clause, so_far.victims())
    played = {card.title for card in so_far.story.cards}
    for term in filter(None, (clause.verb, *clause.terms)):
        is_new = term.kind == "card" and clause.mood != "told" and term.cards[0].title not in played
        is_told = clause.mood == "told" and (
            term.kind == "unclear" or (term.kind == "debuff" and term.preposition)
        )
        term.read = term.read or not (is_new or is_told)


def _tells_of_nothing(clause: StoryClause, before: StoryClause | None, so_far: StorySoFar) -> bool:
    """As in "nobody responds", "Zot has nothing to stop it" or "he just takes it"."""
    if clause.action == "have" and (
        clause.find("debuff") or clause.find("malediction") or clause.find("stat")
    ):
        return False
    is_nobody = any(term.value == "nobody" for term in clause.subjects)
    is_undone = clause.negated and clause.action not in ("have", "", "power_up")
    is_bare = all(_adds_nothing(term) for term in clause.objects)
    is_as_due = clause.action in ("take", "happen", "work", "let", "pay", "ante", "order") and is_bare
    lacks = clause.action in ("play", "respond") and bool(clause.find("state", "empty"))
    lacked = (
        clause.link == "to" and before is not None and any(one.is_a("state", "empty") for one in before.rest)
    )
    is_a_roll_call = (
        clause.action == "play"
        and not clause.find("card")
        and (not clause.objects or (clause.verb is not None and clause.verb.text == "playing" and is_bare))
    )
    return (
        is_nobody or is_undone or (is_as_due and so_far.last is not None) or lacks or lacked or is_a_roll_call
    )


def _adds_nothing(term: Term) -> bool:
    is_vague = term.kind == "stat" and term.number is None
    return is_vague or term.kind == "pointer" or term.is_person or term.is_a("thing", "hit", "drink", "ante")


def _is_having(clause: StoryClause, so_far: StorySoFar) -> bool:
    cards = clause.find("card")
    if any(term.cards[0].type in DRINK_DECK_TYPES for term in cards) or clause.find("thing", "chaser"):
        return False
    if clause.action in ("", "have"):
        is_totems = any(term.cards[0].type == "totem" for term in cards)
        is_held = "be" in clause.auxiliaries and not is_totems and not clause.find("thing", "card")
        is_deed = clause.action == "" and bool(cards or clause.find("thing", "combo", "hit")) and not is_held
        is_a_drink = bool(clause.find("thing", "drink"))
        is_result = so_far.last is not None and _says_out(clause)
        return not ((is_deed and not clause.find("state", "in_play")) or is_a_drink or is_result)
    if clause.action not in ("get", "give") or cards or clause.find("stat") or clause.find("number"):
        return False
    is_earlier = so_far.last is None or (
        clause.verb is not None and clause.verb.text in ("gave", "got", "put")
    )
    has_tokens = bool(clause.find("debuff") or clause.find("rune") or clause.find("malediction"))
    if is_earlier and has_tokens and clause.action == "give":
        _turn_round(clause, so_far)
    return is_earlier and has_tokens


def _says_out(clause: StoryClause) -> bool:
    return bool(clause.find("state", "out") or (clause.find("particle", "out") and not clause.find("card")))


def _turn_round(clause: StoryClause, so_far: StorySoFar) -> None:
    """ "Natyli gave me a Pain Curse" is "I have a Pain Curse"."""
    givers = so_far.doers(clause)
    if receivers := clause.people():
        clause.subjects, clause.rest = receivers, [term for term in clause.rest if term not in receivers]
        for term in receivers:
            so_far.people.meant(term, besides=givers)


def _is_an_outcome(clause: StoryClause, so_far: StorySoFar) -> bool:
    is_token = any(term.kind == "debuff" for term in clause.subjects) and clause.verb is not None
    is_out = clause.verb is None and _says_out(clause)
    turns_up = bool(clause.find("rune") or clause.find("thing", "totem"))
    is_told = clause.action in ("win", "keep", "return", "trigger") or is_token or is_out
    is_told = is_told or (turns_up and clause.action in ("reveal", "draw", "get"))
    return so_far.last is not None and is_told and not clause.find("card")


def _read_asked(clause: StoryClause, so_far: StorySoFar) -> None:
    points = so_far.story.points
    if clause.link == "or" and points:
        points[-1].is_plain = False
    is_purpose = clause.link == "to" and bool(points) and points[-1].matter == "deed"
    if is_purpose:
        read_deed(clause, so_far)
    elif asks_if_it_can_be_done(clause):
        _read_attempt(clause, so_far)
    else:
        if clause.question and any(
            one.preposition in ("with", "at") and one.article != "the" for one in clause.rest
        ):
            read_asides(clause, so_far)
        if point := read_point(clause, so_far):
            points.append(point)
    read_asides(clause, so_far)


def _read_attempt(clause: StoryClause, so_far: StorySoFar) -> None:
    is_plain = not clause.negated and clause.mood == "asked"
    must_work = "can" not in clause.auxiliaries
    clause.negated, told = False, list(so_far.story.deeds)
    if clause.action in ("work", "trigger") and clause.verb:
        clause.verb.value = "play"
    deed = read_deed(clause, so_far)
    if deed is not None and deed not in told:
        # "Can he hit back?" may be about the hit-back that the story has told already.
        same = [
            one
            for one in told
            if not deed.card and act_of(one) == deed.act and deed.actor in (None, one.actor)
        ]
        is_only_said = clause.mood == "claimed" and (must_work or not clause.subjects)
        if (same and not deed.targets) or is_only_said:
            so_far.story.deeds[:] = told
            deed = next(reversed(same), None)
        else:
            deed.is_tried = True
    if deed is not None:
        so_far.story.points.append(
            Point("whether", "deed", deed.actor, int(must_work), deed=deed, is_plain=is_plain)
        )
