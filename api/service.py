"""What one web process holds, and how a route reaches it."""

import gc
from collections import Counter
from typing import cast

from flask import current_app

from api.house_cards import HouseCards
from api.settings import ServerSettings
from events import Caller, Games, Parties, open_store
from events.access.codes import is_id_of
from events.concurrency import in_background
from referee.cards.card import Card
from referee.cards.printed import read_card
from referee.model.state import Settings
from referee.queries import questions
from workers import Jobs


class Service:
    def __init__(self, settings: ServerSettings) -> None:
        """Raises `CannotStart` for a bad pack, and `StoreError` for a store that cannot be used."""
        self.settings = settings
        self.house_cards = HouseCards(settings.packs)
        self.store = open_store(data=settings.data, redis_url=settings.redis_url)
        self.games = Games(self.store)
        self.parties = Parties(self.games, self.house_cards.with_them)
        self.jobs = Jobs(self.games)
        self.streams: Counter[str] = Counter()
        """How many are open, for each game."""

    def warm_up(self) -> None:
        """Read the cards, and build the search index and the grammar, while requests are answered already."""
        in_background(_warm_up)

    def known_to(self, caller: Caller) -> tuple[tuple[Card, ...], Settings]:
        """The described cards and the settings of the caller's game or party."""
        if is_id_of("party", caller.game):
            return (*self.house_cards.cards, *self.parties.cards(caller.game)), Settings()
        state = self.games.state(caller.game)
        return state.cards, state.settings

    def close(self) -> None:
        self.jobs.close()
        self.games.close()
        self.store.close()


def _warm_up() -> None:
    questions.warm_up()
    read_card("Draw a card.")
    # That is a quarter of a million objects, which no later collection need go through.
    gc.freeze()


def service() -> Service:
    return cast(Service, current_app.extensions["referee"])
