"""What a story says of the whole table: how many play, and whether a contest or a Round is under way."""

from referee.cards.effects import Contest
from referee.queries.scenes.sentences.clause import StoryClause
from referee.queries.scenes.sentences.terms import Term
from referee.queries.scenes.story import Story


def read_table(clauses: list[StoryClause], story: Story) -> None:
    is_a_chaser_due = False
    for clause in clauses:
        is_a_chaser_due = is_a_chaser_due or clause.has("thing", "chaser")
        for term in clause.terms:
            if term.is_a("thing", "duel") or (term.is_a("thing", "players") and (term.number or 0) > 1):
                story.players, term.read = term.number or 2, True
            elif term.is_a("thing", "contest") or (_starts_a_contest(term) and not is_a_chaser_due):
                story.in_contest, term.read = True, True
            elif term.is_a("thing", "gambling", "ante", "pot") or clause.action == "ante":
                story.in_round = story.in_round or clause.mood == "told" or term.preposition == "in"
            is_a_chaser_due = is_a_chaser_due or (
                bool(term.cards and term.cards[0].chaser) and not story.in_contest
            )
        story.in_round = story.in_round or (clause.action == "ante" and clause.mood == "told")
    story.players = story.players or _players_listed(clauses)


def _starts_a_contest(term: Term) -> bool:
    return any(isinstance(effect, Contest) for card in term.cards for effect in card.effects or ())


def _players_listed(clauses: list[StoryClause]) -> int | None:
    """From "it's just Natyli and Gog"."""
    for clause in clauses:
        players = [term for term in clause.terms if term.is_player]
        is_a_roll_call = clause.verb is None or clause.verb.text == "playing"
        if is_a_roll_call and len(players) > 1 and players[0].article == "only":
            return len(players)
    return None
