"""Reading a question, one concern at a time. Whatever could matter and is not used is reported."""

from referee.cards.library import Library
from referee.queries.scenes.reading.bare_numbers import read_bare_numbers
from referee.queries.scenes.reading.context import StorySoFar
from referee.queries.scenes.reading.costs import read_discards, read_power_up
from referee.queries.scenes.reading.deeds import read_deed, tells_of_nothing
from referee.queries.scenes.reading.holdings import read_holdings
from referee.queries.scenes.reading.leftovers import unread_in
from referee.queries.scenes.reading.order import in_order_of_play
from referee.queries.scenes.reading.pairs import cards_in_question
from referee.queries.scenes.reading.people import Company, People
from referee.queries.scenes.reading.questions import clauses_asked, read_asked
from referee.queries.scenes.reading.table import read_table
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.clauses import clauses_of
from referee.queries.scenes.sentences.names import Introductions
from referee.queries.scenes.sentences.phrases import phrases_of
from referee.queries.scenes.sentences.senses import settle_senses
from referee.queries.scenes.sentences.terms import terms_of
from referee.queries.scenes.story import Deed, Story


def read_story(question: str, library: Library, company: Company) -> Story:
    introduced = Introductions(terms_of(question, library, company.by_first_name))
    settle_senses(introduced.terms)
    terms = phrases_of(introduced.terms)
    story, clauses = Story(), clauses_of(terms)
    so_far = StorySoFar(story, People(story, terms, introduced.characters, company), library, clauses)
    asked = clauses_asked(clauses)
    told = [clause for clause in clauses if clause.mood == "told"]
    read_table(clauses, story)
    _read_deeds(told, so_far)
    story.deeds = in_order_of_play(so_far)
    for read in (read_power_up, read_holdings, read_discards):
        for clause in told:
            read(clause, so_far)
    for clause in asked:
        read_asked(clause, so_far)
        read_power_up(clause, so_far)
        read_holdings(clause, so_far)
    for clause in told:
        read_bare_numbers(clause, so_far)
    _seat_those_listed(told, so_far)
    _drink_from_an_empty_pile(story)
    story.pair = cards_in_question(asked, so_far)
    story.unread = unread_in([*told, *asked])
    story.is_point_unread |= story.asks_for_a_rule or bool(unread_in(asked))
    return story


def _read_deeds(told: list[StoryClause], so_far: StorySoFar) -> None:
    for before, clause in zip([None, *told], told, strict=False):
        if tells_of_nothing(clause, before):
            clause.take("card")
            if so_far.story.in_round and clause.has("person", "nobody") and clause is told[-1]:
                so_far.add(Deed("pass", None), clause)
        elif clause.action == "win" and so_far.story.in_round:
            so_far.add(Deed("win", so_far.doer(clause)), clause)
        else:
            read_deed(clause, so_far)


def _seat_those_listed(told: list[StoryClause], so_far: StorySoFar) -> None:
    """A name that is only dropped in passing may be nobody's at the table."""
    for clause in told:
        players = [
            term for term in clause.terms if term.kind == "name" or (term.is_player and term.value == "i")
        ]
        for term in players if sum(term.is_player for term in clause.terms) > 1 else ():
            so_far.people.meant(term)


def _drink_from_an_empty_pile(story: Story) -> None:
    """A story with nothing in it but an empty pile is about the Drink Phase."""
    if not story.deeds:
        story.deeds += [Deed("sober", one) for one in story.people if one.values.get("drink_me") == 0][:1]
