"""What a story says of the whole table: how many play, and whether a contest or a Round is under way."""

from referee.cards.effects import Contest
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Story


def read_table(clauses: list[StoryClause], story: Story) -> None:
    is_a_chaser_due = False
    for clause in clauses:
        story.players = _players_in(clause) or story.players
        story.in_round = story.in_round or _tells_of_a_round(clause)
        is_a_chaser_due = is_a_chaser_due or clause.has("thing", "chaser")
        for term in clause.terms:
            if term.is_a("thing", "contest") or (_starts_a_contest(term) and not is_a_chaser_due):
                story.in_contest, term.read = True, True
            is_a_chaser_due = is_a_chaser_due or any(card.chaser for card in term.cards[:1])


def _tells_of_a_round(clause: StoryClause) -> bool:
    named = clause.find("thing", "gambling", "ante", "pot")
    return (
        bool(named or clause.action == "ante")
        if clause.mood == "told"
        else any(one.preposition == "in" for one in named)
    )


def _starts_a_contest(term: Term) -> bool:
    return any(isinstance(effect, Contest) for card in term.cards for effect in card.effects or ())


def _players_in(clause: StoryClause) -> int | None:
    """From "three of us", "three in a contest", "heads up" or "it's just Natyli and Gog"."""
    terms = clause.terms
    for term, following in zip(terms, [*terms[1:], None], strict=False):
        is_in_something = (
            term.kind == "number"
            and term is terms[0]
            and following
            and following.preposition == "in"
            and not clause.verb
        )
        if term.is_a("thing", "duel") or (
            (term.is_a("thing", "players") or is_in_something) and (term.number or 0) > 1
        ):
            term.read = True
            return term.number or 2
    players = [term for term in terms if term.is_player]
    is_a_roll_call = clause.verb is None or clause.verb.text == "playing"
    return len(players) if is_a_roll_call and len(players) > 1 and players[0].article == "only" else None
