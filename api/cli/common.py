"""The flags and the error handling that commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click
from platformdirs import user_data_path

from api.settings import CannotStart


def usual_data_folder() -> Path:
    return user_data_path("rdi-referee", appauthor=False)


data_option = click.option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    envvar="REFEREE_DATA",
    show_envvar=True,
    default=usual_data_folder,
    show_default="the user's data folder",
    callback=lambda _context, _option, folder: folder.expanduser(),
    help="The folder of the SQLite store.",
)
redis_option = click.option(
    "--redis",
    "redis_url",
    metavar="URL",
    envvar="REFEREE_REDIS",
    show_envvar=True,
    help="The Redis store, such as redis://localhost:6379/0.",
)
pack_option = partial(
    click.option,
    "--pack",
    "packs",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    multiple=True,
    envvar="REFEREE_PACK",
    show_envvar=True,
)


@contextmanager
def one_line_errors() -> Iterator[None]:
    from events import ServiceError

    try:
        yield
    except (ServiceError, CannotStart) as error:
        raise click.ClickException(str(error)) from None
