"""Games and a party at the stated limits, put in the store before the server starts."""

import json
from contextlib import closing
from itertools import cycle, islice

import msgspec

from events import Claim, Games, Parties, Store, limits
from events.stores.sqlite import SqliteStore
from referee import limits as rules_limits
from referee.model.moves import Adjust, Move, Play, Settle, Setup, Values
from tests.support.live_server import setup_of
from tests.support.long_game import exported_game
from workers import Jobs, tasks

HIT = {"do": "fortitude", "who": "target", "by": -1}
SMALL = setup_of("gerki", "zot", "fiona")
CHANGES = {
    "type": "change",
    "changes": [
        {"player": f"p{seat % 10}", "by": dict.fromkeys(("fortitude", "alcohol", "gold", "maledictions"), by)}
        for by in (1, -1)
        for seat in range(rules_limits.TARGETS // 2)
    ],
}
ROOM = 10
"""What is left below a limit for the benchmark's own writes."""


def title(number: int) -> str:
    return f"Jab {number} ".ljust(rules_limits.TITLE - 1, "a")


def largest_cards(count: int) -> list[dict]:
    """A thousand of them come near to both the bytes and the values that a body may hold."""
    card = {"owner": "zot", "type": "anytime", "effects": [HIT] * rules_limits.EFFECTS}
    modes = [{"name": f"Use {mode}", "effects": [HIT] * 10} for mode in range(2)]
    return [
        card | {"title": title(number), "modes": modes, "note": "n" * rules_limits.SENTENCE}
        for number in range(count)
    ]


def largest_setup(cards: int) -> dict:
    players = [{"name": f"P{seat}", "character": "zot"} for seat in range(rules_limits.PLAYERS)]
    return {"players": players, "turn": {"player": "p0", "phase": "action"}, "cards": largest_cards(cards)}


def longest_export(entries: int) -> bytes:
    """All in one turn and about one number, with reasons that bring it near to the largest import."""
    with closing(SqliteStore(None)) as store:
        games = Games(store)
        created = games.create(msgspec.convert(SMALL, Setup))
        table = games.authenticate(created.id, created.token)
        for gold in islice(cycle((1, 2)), entries - 1):
            games.move(table, Adjust(player="zot", set=Values(gold=gold), reason="r" * rules_limits.SENTENCE))
        return games.export(created.id)


class Stored:
    """`keys` has the id, code and token of each. With a `share` below 1, everything is that much smaller."""

    def __init__(self, store: Store, share: float) -> None:
        self._share = share
        self._games = Games(store)
        self.cards = self.part_of(rules_limits.DESCRIBED_CARDS)
        self.export = longest_export(self.part_of(limits.ENTRIES - ROOM))
        self.keys = {
            "long": self._games.import_game(self.export),
            "played": self._games.import_game(exported_game(self.part_of(limits.REPLAYED - ROOM))),
            "full": self._full_table(),
            "eventful": self._eventful_game(),
            "busy": self._much_joined_and_disputed(),
            "party": self._party(),
        }
        self.dispute = json.loads(self._games.export(self.keys["busy"].id))["disputes"][0]["id"]

    def part_of(self, limit: int) -> int:
        return max(round(limit * self._share), 4)

    def _full_table(self):
        """Twenty players, a thousand cards, and the stack nearly as high as it goes."""
        created = self._games.create(msgspec.convert(largest_setup(self.cards), Setup))
        table = self._games.authenticate(created.id, created.token)
        for _ in range(self.part_of(rules_limits.FRAMES - ROOM)):
            self._games.move(table, Play(player="p0", card=title(0), targets=("p1",), mode="Use 0"))
        return created

    def _eventful_game(self):
        """A page of the log in which each entry has hundreds of events."""
        created = self._games.create(msgspec.convert(largest_setup(0), Setup))
        table = self._games.authenticate(created.id, created.token)
        for _ in range(self.part_of(limits.LOG_PAGE)):
            self._games.move(table, msgspec.convert(CHANGES, Move))
        return created

    def _much_joined_and_disputed(self):
        created = self._games.create(msgspec.convert(largest_setup(0), Setup))
        table = self._games.authenticate(created.id, created.token)
        for _ in range(20):
            self._games.move(table, Settle())
        jobs = Jobs(self._games, _OnTheSpot(self._games.store))
        for _ in range(self.part_of(limits.DISPUTES - ROOM)):
            jobs.open_dispute(table, Claim(seq=2, insert=(Settle(),), claim="c" * 1000))
        jobs.close()
        for _ in range(self.part_of(limits.TOKENS - ROOM)):
            self._games.join(created.code, "p1")
        return created

    def _party(self):
        parties = Parties(self._games)
        key = parties.create("The regulars")
        member = parties.authenticate(key.id, key.token)
        for _ in range(self.part_of(limits.PARTY_GAMES - ROOM)):
            parties.start_game(member, msgspec.convert(SMALL, Setup))
        parties.change_cards(member, largest_cards(self.cards))
        return key


class _OnTheSpot:
    def __init__(self, store: Store) -> None:
        self._store = store

    def submit(self, game: str, name: str) -> None:
        tasks.perform(self._store, game, name)

    def close(self) -> None:
        pass
