"""How often a typed question gets the right answer, and how quickly. docs/questions.md has the method."""

import re
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any, NamedTuple

import click
import msgspec

from referee.queries import Reply, ask
from referee.queries.questions import warm_up

FOLDER = Path(__file__).with_suffix("")
HELD_OUT = ("held-out", "held-out-scenes")


class Question(msgspec.Struct):
    """A scene has `expect`. A question that no rule covers has neither that nor `rules` nor `first`."""

    ask: str
    rules: list[str] = []
    first: list[str] = []
    """The same as `rules`."""
    expect: dict[str, dict[str, Any]] | None = None
    """The final values of some players. `me` is an asker who names no character."""
    says: str | None = None
    verdict: str | None = None

    @property
    def wanted(self) -> set[str]:
        return {*self.rules, *self.first}


class Asked(NamedTuple):
    question: Question
    replies: list[Reply]
    milliseconds: float

    @property
    def is_sure(self) -> bool:
        return any(reply.sure for reply in self.replies)

    def is_right(self, cited: int = 1) -> bool:
        """A rule counts if it is among so many that the first answer cites."""
        question = self.question
        if question.expect is None and not question.wanted:
            return not self.is_sure
        if not self.replies or question.verdict not in (None, self.replies[0].verdict):
            return False
        if question.expect is None:
            return not question.wanted.isdisjoint(self.replies[0].rules[:cited])
        return _ends_as_expected(self.replies[0], question.expect) and _says(self.replies[0], question.says)


def _ends_as_expected(reply: Reply, expect: dict[str, dict[str, Any]]) -> bool:
    players = {one.id: msgspec.to_builtins(one) for one in reply.state.players} if reply.state else {}
    return all(
        (player := players.get("asker" if who == "me" else who))
        and (sorted(player[field]) == sorted(value) if isinstance(value, list) else player[field] == value)
        for who, values in expect.items()
        for field, value in values.items()
    )


def _says(reply: Reply, words: str | None) -> bool:
    return words is None or bool(re.search(rf"\b{re.escape(words)}\b", reply.text, re.IGNORECASE))


def questions_in(name: str) -> list[Question]:
    return msgspec.yaml.decode((FOLDER / f"{name}.yaml").read_bytes(), type=list[Question])


def asked(question: Question) -> Asked:
    start = process_time()
    replies = ask(question.ask)
    return Asked(question, replies, (process_time() - start) * 1000)


def show_share(label: str, some: list[Asked], holds: Callable[[Asked], bool]) -> None:
    if some:
        count = sum(map(holds, some))
        click.echo(f"  {label:<36}{count} of {len(some)} ({count / len(some):.0%})")


def report(name: str, show_misses: bool) -> None:
    every = [asked(question) for question in questions_in(name)]
    scenes = [one for one in every if one.question.expect is not None]
    covered = [one for one in every if one.question.wanted]
    uncovered = [one for one in every if one.question.expect is None and not one.question.wanted]
    click.echo(name)
    show_share("scenes right", scenes, Asked.is_right)
    show_share("right rule first", covered, Asked.is_right)
    show_share("  among the first three cited", covered, lambda one: one.is_right(cited=3))
    show_share("uncovered, and no sure answer", uncovered, Asked.is_right)
    show_share("wrong yet sure", every, lambda one: one.is_sure and not one.is_right())
    show_share("right and sure", [*scenes, *covered], lambda one: one.is_sure and one.is_right())
    for label, some in (("a scene", scenes), ("a rule", covered)):
        if times := [one.milliseconds for one in some]:
            click.echo(
                f"  {f'CPU time for {label}':<36}median {median(times):.1f} ms, most {max(times):.0f} ms"
            )
    for one in every:
        if show_misses and not one.is_right():
            got = next((f"{reply.kind} {reply.rules[:3]}: {reply.text}" for reply in one.replies), "nothing")
            click.echo(f"  missed{', and sure' * one.is_sure}: {one.question.ask}")
            click.echo(f"    wants {one.question.expect or sorted(one.question.wanted)}, got {got}")


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--held-out", is_flag=True, help="Measure the held-out sets. Their misses are never shown.")
@click.option("--misses", is_flag=True, help="List the questions whose first answer is wrong.")
def main(names: tuple[str, ...], held_out: bool, misses: bool) -> None:
    start = process_time()
    warm_up()
    click.echo(f"building the indexes: {(process_time() - start) * 1000:.0f} ms")
    tuned_on = sorted(path.stem for path in FOLDER.glob("*.yaml") if path.stem not in HELD_OUT)
    for name in names or (HELD_OUT if held_out else tuned_on):
        report(name, misses and name not in HELD_OUT)


if __name__ == "__main__":
    main()
