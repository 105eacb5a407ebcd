import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from api.cli.common import data_option, redis_option
from api.cli.files import output_option, write_file
from api.cli.games import opened
from api.cli.terminal import confirm, say
from referee.text import counted, name_key

if TYPE_CHECKING:
    from events import Games, Parties
    from events.parties.results import PartySummary


@click.group()
def parties() -> None:
    """Look after the stored parties. `referee games backup` and `move` take them along."""


@parties.command("list")
@data_option
@redis_option
def list_parties(data: Path, redis_url: str | None) -> None:
    """List every party with its id and code."""
    with opened(data, redis_url) as games:
        lines = [_line(summary) for summary in _parties(games).summaries()]
        say("\n".join(lines) or f"There are no parties in {games.store.name}.")


@parties.command("cards")
@click.argument("party")
@output_option
@data_option
@redis_option
def export_cards(party: str, output: Path | None, data: Path, redis_url: str | None) -> None:
    """Write out the cards of PARTY, named by its id or code, as a pack."""
    from referee.cards.descriptions.describe import as_description

    with opened(data, redis_url) as games:
        cards = _parties(games).cards(_find(games, party).id)
    write_file(output, json.dumps(list(map(as_description, cards)), ensure_ascii=False, indent=1).encode())


@parties.command("delete")
@click.argument("party")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@data_option
@redis_option
def delete_party(party: str, yes: bool, data: Path, redis_url: str | None) -> None:
    """Delete PARTY and its cards for good. Its games stay."""
    with opened(data, redis_url) as games:
        found = _find(games, party)
        if not yes:
            confirm(f"{_line(found)}\nDelete this party for good?")
        _parties(games).delete(found.id)
    say(f"Deleted {found.id}.")


def _parties(games: "Games") -> "Parties":
    from events import Parties

    return Parties(games)


def _find(games: "Games", party: str) -> "PartySummary":
    for id in games.store.party_ids():
        if party == id or name_key(party) == name_key(games.store.code(id) or ""):
            return _parties(games).summary(id)
    raise click.ClickException(
        f"There is no party {party} in {games.store.name}. Try `referee parties list`."
    )


def _line(party: "PartySummary") -> str:
    holds = f"{counted(party.games, 'game')}, {counted(party.cards, 'card')}"
    return f"{party.id}  {party.code}  {party.name}, {holds}"
