from functools import lru_cache

from flask import Response

import referee
from api.http.resource import Resource, reply
from api.schemas.inputs import Seq
from api.schemas.outputs import TableNews, game_state
from api.service import service
from events import Caller, LogEntry
from referee.cards.card import Card
from referee.cards.descriptions.describe import as_description
from referee.cards.library import Library
from referee.decider.plays_by_effect import every_play
from referee.model.moves import Description, Input
from referee.queries.facts import CardRow, find_cards

resource = Resource("table", "All that a screen at the table shows, in one answer.")
LATEST_ENTRIES = 30


class TableQuery(Input, frozen=True, kw_only=True):
    after: Seq = 0
    """The `seq` of the state that the caller has. With none, the answer is whole."""


@resource.operation("GET /games/<id>/table", {200: TableNews})
def get_table(caller: Caller, query: TableQuery) -> Response:
    """Get the state, what can happen next, and the entries and cards that the caller lacks

    A move, an undo, a redo or a correction that is sent with `after` has this in its answer, as `table`.
    """
    return reply(table_news(caller.game, query.after))


def table_news(game: str, after: int) -> TableNews:
    games = service().games
    state = games.state(game)
    base = after if 0 <= state.seq - after <= LATEST_ENTRIES else 0
    changed, gone = _changes(games.state(game, base).cards if base else None, state.cards)
    entries = _entries(game, base, state.seq)
    return TableNews(
        after=base,
        state=game_state(games.view(game, state.seq), games.steps(game, state.seq)),
        options=list(referee.options(state)),
        outlook=referee.outlook(state),
        entries=entries,
        cards=changed,
        cards_gone=gone,
        described={
            str(entry.seq): cards
            for entry in entries
            if 0 < after < entry.seq and (cards := _described(entry))
        },
        plays_by_effect=[] if base else every_play(),
    )


def _described(entry: LogEntry) -> list[Description]:
    return [as_description(each.card) for each in entry.events if each.type == "card_described" and each.card]


def _entries(game: str, after: int, last: int) -> tuple[LogEntry, ...]:
    def since(seq: int) -> tuple[LogEntry, ...]:
        return service().games.log(game, seq, last - seq).entries

    if after:
        news = since(after)
        if all(entry.kind == "move" for entry in news):
            return news
    return since(max(last - LATEST_ENTRIES, 0))


def _changes(before: tuple[Card, ...] | None, now: tuple[Card, ...]) -> tuple[list[CardRow], list[str]]:
    """Describing one card may change the rows of others, or make two rows one."""
    if before == now:
        return [], []
    old, new = {} if before is None else _rows(before), _rows(now)
    return [row for row in new.values() if old.get(row.id) != row], [card for card in old if card not in new]


@lru_cache(maxsize=16)
def _rows(described: tuple[Card, ...]) -> dict[str, CardRow]:
    return {row.id: row for row in find_cards(Library(described))}
