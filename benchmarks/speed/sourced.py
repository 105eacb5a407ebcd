"""The same game in the `eventsourcing` library. Its events hold only the changes, with no sentence."""

from pathlib import Path
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


class Game(Aggregate):
    def __init__(self) -> None:
        self.values: dict[str, object] = {}

    @event("Happened")
    def happen(self, changes: dict[str, object]) -> None:
        self.values.update(changes)


def save(file: Path, events: list[dict]) -> UUID:
    game = Game()
    for each in events:
        changes = each.get("changes", ())
        game.happen({f"{change.get('player')} {change['field']}": change.get("after") for change in changes})
    application = _opened(file)
    application.save(game)
    application.close()
    return game.id


def load(file: Path, game: UUID) -> Game:
    application = _opened(file)
    try:
        return application.repository.get(game)
    finally:
        application.close()


def _opened(file: Path) -> Application:
    return Application(env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(file)})
