"""What one web process holds, and how a route reaches it."""

from collections import Counter
from typing import cast

from flask import current_app

from api.house_cards import HouseCards
from api.settings import ServerSettings
from events import Games, open_store
from events.concurrency import in_background
from referee.cards.printed import read_card
from referee.queries import questions
from workers import Jobs


class Service:
    def __init__(self, settings: ServerSettings) -> None:
        """Raises `CannotStart` for a bad pack, and `StoreError` for a store that cannot be used."""
        self.settings = settings
        self.house_cards = HouseCards(settings.packs)
        self.store = open_store(data=settings.data, redis_url=settings.redis_url)
        self.games = Games(self.store)
        self.jobs = Jobs(self.games)
        self.streams: Counter[str] = Counter()
        """How many are open, for each game."""

    def warm_up(self) -> None:
        """Read the cards, and build the search index and the grammar, while requests are answered already."""
        in_background(_warm_up)

    def close(self) -> None:
        self.jobs.close()
        self.games.close()
        self.store.close()


def _warm_up() -> None:
    questions.warm_up()
    read_card("Draw a card.")


def service() -> Service:
    return cast(Service, current_app.extensions["referee"])
