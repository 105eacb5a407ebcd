import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from api.cli.common import data_option, one_line_errors, redis_option
from api.cli.files import output_option, read_file, write_file
from referee.text import counted, listed, name_key

if TYPE_CHECKING:
    from events import Games, GameSummary


@click.group()
def games() -> None:
    """Look after the stored games. A server may be running meanwhile."""


@games.command("list")
@data_option
@redis_option
def list_games(data: Path, redis_url: str | None) -> None:
    """List every game with its id and join code, the latest played first."""
    with opened(data, redis_url) as service:
        lines = [_line(summary) for summary in service.summaries()]
        click.echo("\n".join(lines) or f"There are no games in {service.store.name}.")


@games.command("export")
@click.argument("game")
@output_option
@data_option
@redis_option
def export_game(game: str, output: Path | None, data: Path, redis_url: str | None) -> None:
    """Write out GAME, named by its id or join code."""
    with opened(data, redis_url) as service:
        write_file(output, service.export(_find(service, game).id))


@games.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@data_option
@redis_option
def import_game(file: Path, data: Path, redis_url: str | None) -> None:
    """Store the exported game in FILE, under a new id and join code."""
    document = read_file(file)
    with opened(data, redis_url) as service:
        created = service.import_game(document)
    click.echo(f"Imported as {created.id}. Its join code is {created.code}.")


@games.command("delete")
@click.argument("game")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@data_option
@redis_option
def delete_game(game: str, yes: bool, data: Path, redis_url: str | None) -> None:
    """Delete GAME for good, named by its id or join code."""
    from events import NotFound, Parties

    with opened(data, redis_url) as service:
        found = _find(service, game)
        if not yes:
            click.confirm(f"{_line(found)}\nDelete this game for good?", abort=True)
        parties = Parties(service)
        if party := parties.party_of(found.id):
            # What was described in it reaches its party only when the party is next used.
            with suppress(NotFound):
                parties.cards(party)
        service.delete(found.id)
    click.echo(f"Deleted {found.id}.")


@games.command("move")
@data_option
@redis_option
def move_games(data: Path, redis_url: str | None) -> None:
    """Move all games and parties from SQLite to Redis, with their codes and tokens.

    Stop the SQLite server first.
    """
    if not redis_url:
        raise click.UsageError("Give the Redis to move them to, with --redis URL.")
    if not data.is_dir():
        raise click.ClickException(f"There is no folder {data}.")
    with opened(data, None) as source, opened(data, redis_url) as target:
        moved = _copied(source, target)
        click.echo(f"Moved {moved} to {target.store.name}. {source.store.name} is left as a backup.")


@games.command("backup")
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@data_option
@redis_option
def back_up_games(folder: Path, data: Path, redis_url: str | None) -> None:
    """Copy all games and parties, with their codes and tokens, to FOLDER, a new data folder.

    To restore them, serve that folder with --data, or `referee games move` it to an empty Redis.
    """
    if os.path.lexists(folder):
        raise click.ClickException(f"{folder} is already there. Each backup needs a new folder.")
    if not (redis_url or data.is_dir()):
        raise click.ClickException(f"There is no folder {data}.")
    with opened(data, redis_url) as source, opened(folder, None) as target:
        copied = _copied(source, target)
        click.echo(f"Copied {copied} from {source.store.name} to {target.store.name}.")


def _copied(source: "Games", target: "Games") -> str:
    from events import copy_games

    games, parties = len(copy_games(source.store, target.store)), len(source.store.party_ids())
    also = {0: "", 1: " and 1 party"}.get(parties, f" and {parties} parties")
    return counted(games, "game") + also


@contextmanager
def opened(data: Path, redis_url: str | None) -> Iterator["Games"]:
    from events import Games, open_store

    with (
        one_line_errors(),
        closing(open_store(data=data, redis_url=redis_url)) as store,
        closing(Games(store)) as service,
    ):
        yield service


def _find(service: "Games", game: str) -> "GameSummary":
    for summary in service.summaries():
        if game == summary.id or name_key(game) == name_key(summary.code):
            return summary
    raise click.ClickException(f"There is no game {game} in {service.store.name}. Try `referee games list`.")


def _line(game: "GameSummary") -> str:
    stands = game.problem or f"{listed(game.players)}, {'over' if game.over else f'turn {game.turn}'}"
    return f"{game.id}  {game.code}  {game.updated[:16].replace('T', ' ')} UTC  {stands}"
