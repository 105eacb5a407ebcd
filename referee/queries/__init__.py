"""Questions that need no game: cards, interactions, what-ifs and questions in a player's own words."""

from referee.queries.circumstances import Circumstances
from referee.queries.facts import CardPage, CardRow, card_page, find_cards
from referee.queries.interactions import Interaction, interaction
from referee.queries.questions import ask
from referee.queries.replies import Reply
from referee.queries.responses import Responses, responses_to
from referee.queries.what_ifs import what_if

__all__ = [
    "CardPage",
    "CardRow",
    "Circumstances",
    "Interaction",
    "Reply",
    "Responses",
    "ask",
    "card_page",
    "find_cards",
    "interaction",
    "responses_to",
    "what_if",
]
