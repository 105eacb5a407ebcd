import tempfile
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from api.cli.common import one_line_errors

if TYPE_CHECKING:
    from events import Caller, Games


@click.command()
def demo() -> None:
    """Referee a short recorded game, and print each ruling with its rules."""
    import msgspec
    import yaml

    from events import Games, open_store
    from referee import rules
    from referee.model.moves import Setup

    script = yaml.safe_load((files(__package__) / "demo.yaml").read_bytes())
    with (
        one_line_errors(),
        tempfile.TemporaryDirectory() as folder,
        closing(open_store(data=Path(folder))) as store,
        closing(Games(store)) as games,
    ):
        created = games.create(msgspec.convert(script["setup"], Setup))
        table = games.authenticate(created.id, created.token)
        click.echo(script["opening"])
        refused_by = [rule for step in script["steps"] for rule in _play(games, table, step)]
        click.echo()
        for player in games.view(created.id).players:
            click.echo(
                f"{player.name}: {player.fortitude} Fortitude, {player.alcohol} Alcohol, {player.gold} Gold"
            )
    if refused_by and (rule := rules.rule(refused_by[0])):
        click.echo(f"\nEvery rule can be looked up. {rule.id}, from {rule.source}:\n  {rule.text}")
    click.echo("\nTo referee a game of your own: referee serve")


def _play(games: "Games", table: "Caller", step: dict[str, Any]) -> tuple[str, ...]:
    """Print one step's ruling. Gives the rules that refused it, if any did."""
    import msgspec

    from events import Refused
    from referee.model.moves import Move

    click.secho(f"\n{step['said']}", bold=True)
    try:
        written = (
            games.undo(table) if "undo" in step else games.move(table, msgspec.convert(step["move"], Move))
        )
    except Refused as refused:
        _ruling(click.style(f"Refused: {refused.detail}", fg="red"), refused.refusal.rules)
        return refused.refusal.rules
    for event in written.events:
        if event.type != "phase_started":
            _ruling(event.text, event.rules)
    return ()


def _ruling(text: str, rules: tuple[str, ...]) -> None:
    click.echo(f"  {text}" + (click.style(f"  [{', '.join(rules)}]", dim=True) if rules else ""))
