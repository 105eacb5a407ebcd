"""Pub Crawl. Its rules are unknown, so the table announces each crawl and the referee records it."""

from msgspec.structs import replace

from referee.cards.card import Card
from referee.engine.mechanic import Mechanic
from referee.engine.objections import final
from referee.engine.table import Table
from referee.model.moves import Crawl, Setup
from referee.model.state import State
from referee.refusal import Malformed


def _named(tavern: str, field: str) -> str:
    if not tavern.split():
        raise Malformed(field, "a tavern needs a name")
    return " ".join(tavern.split())


def _table_laid(state: State, setup: Setup) -> State:
    tavern = setup.variants.tavern
    return state if tavern is None else replace(state, tavern=_named(tavern, "variants.tavern"))


def crawl(table: Table, move: Crawl) -> None:
    tavern = _named(move.tavern, "tavern")
    if table.state.tavern is None:
        table.object(final("not_in_this_game", "This game is not a Pub Crawl.", "CRAWL-1"))
    text = f"The party crawls to {tavern}, as the table announces. The referee charges nothing for it."
    table.tell("crawled", text, "CRAWL-3", "VQ-11", changes=(table.change(None, "tavern", tavern),))


def _drink_turned_up(table: Table, card: Card, chaser_due: bool) -> None:
    if table.state.tavern is None or not card.chaser:
        return
    if chaser_due:
        table.warn(
            "crawl_due", "A Chaser can move the party on. If it does, say where to.", "CRAWL-2", "CRAWL-3"
        )
    else:
        table.tell(
            "no_crawl", "The party stays, unless this tavern's deck is now empty.", "CRAWL-5", "NOTE-19"
        )


MECHANIC = Mechanic(moves={Crawl: crawl}, table_laid=(_table_laid,), drink_turned_up=(_drink_turned_up,))
