import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from api.cli.common import data_option, one_line_errors, redis_option, usual_data_folder
from api.cli.files import output_option, read_file, write_file
from api.cli.terminal import confirm, say
from referee.text import counted, listed, name_key

if TYPE_CHECKING:
    from events import Games, GameSummary, Store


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
        say("\n".join(lines) or f"There are no games in {service.store.name}.")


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
    with opened(data, redis_url, may_be_new=True) as service:
        created = service.import_game(document)
    say(f"Imported as {created.id}. Its join code is {created.code}.")


@games.command("delete")
@click.argument("game")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@data_option
@redis_option
def delete_game(game: str, yes: bool, data: Path, redis_url: str | None) -> None:
    """Delete GAME for good, named by its id or join code."""
    with opened(data, redis_url) as service:
        found = _find(service, game)
        if not yes:
            confirm(f"{_line(found)}\nDelete this game for good?")
        service.delete(found.id)
    say(f"Deleted {found.id}.")


@games.command("move")
@data_option
@redis_option
def move_games(data: Path, redis_url: str | None) -> None:
    """Move all games and parties from SQLite to Redis, with their codes and tokens.

    Stop the SQLite server first.
    """
    if not redis_url:
        raise click.UsageError("Give the Redis to move them to, with --redis URL.")
    with opened(data, None) as source, opened(data, redis_url) as target:
        moved = _copied(source.store, target.store)
        say(f"Moved {moved} to {target.store.name}. {source.store.name} is left as a backup.")


@games.command("backup")
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@data_option
@redis_option
def back_up_games(folder: Path, data: Path, redis_url: str | None) -> None:
    """Copy all games and parties, with their codes and tokens, to FOLDER, a new data folder.

    To restore them, serve that folder with --data, or `referee games move` it to an empty Redis.
    """
    from events import open_store
    from events.stores.sqlite import FILE_NAME

    if os.path.lexists(folder):
        raise click.ClickException(f"{folder} is already there. Each backup needs a new folder.")
    with (
        opened(data, redis_url) as source,
        _once_finished(folder) as unfinished,
        closing(open_store(data=unfinished)) as target,
    ):
        copied = _copied(source.store, target)
    say(f"Copied {copied} from {source.store.name} to {folder / FILE_NAME}.")


@contextmanager
def _once_finished(folder: Path) -> Iterator[Path]:
    """A copy that is cut short must not look like a backup, so it gets its name last."""
    from events.stores.copying import SomeDamaged

    unfinished = Path(f"{folder}.unfinished-{secrets.token_hex(4)}")
    try:
        yield unfinished
        unfinished.rename(folder)
    except SomeDamaged:
        unfinished.rename(folder)
        raise
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _copied(source: "Store", target: "Store") -> str:
    from events import copy_games

    games, parties = len(copy_games(source, target)), len(source.party_ids())
    also = {0: "", 1: " and 1 party"}.get(parties, f" and {parties} parties")
    return counted(games, "game") + also


@contextmanager
def opened(data: Path, redis_url: str | None, *, may_be_new: bool = False) -> Iterator["Games"]:
    from events import Games, open_store

    if not (redis_url or may_be_new or data == usual_data_folder()):
        _check_data_folder(data)
    with (
        one_line_errors(),
        closing(open_store(data=data, redis_url=redis_url)) as store,
        closing(Games(store)) as service,
    ):
        yield service


def _check_data_folder(data: Path) -> None:
    """Opening a mistyped one would make an empty store there."""
    from events.stores.sqlite import FILE_NAME

    with suppress(OSError):
        if not data.is_dir():
            raise click.ClickException(f"There is no folder {data}. Give the server's folder with --data.")
        if not (data / FILE_NAME).exists() and any(data.iterdir()):
            raise click.ClickException(f"{data} is no data folder: it has no {FILE_NAME}.")


def _find(service: "Games", game: str) -> "GameSummary":
    for summary in service.summaries():
        if game == summary.id or name_key(game) == name_key(summary.code):
            return summary
    raise click.ClickException(f"There is no game {game} in {service.store.name}. Try `referee games list`.")


def _line(game: "GameSummary") -> str:
    stands = game.problem or f"{listed(game.players)}, {'over' if game.over else f'turn {game.turn}'}"
    return f"{game.id}  {game.code}  {game.updated[:16].replace('T', ' ')} UTC  {stands}"
