"""How often a typed question gets the right rule, and how quickly. docs/questions.md has the method."""

from pathlib import Path
from statistics import median
from time import perf_counter

import click
import msgspec

from referee.queries import ask

FOLDER = Path(__file__).with_suffix("")


class Question(msgspec.Struct):
    ask: str
    rules: list[str]


def found(question: Question, limit: int) -> list[str | None]:
    """The main rule of each of the first answers."""
    return [next(iter(reply.rules), None) for reply in ask(question.ask)[:limit]]


def is_right(question: Question, limit: int) -> bool:
    ids = found(question, limit)
    return bool(set(ids) & set(question.rules)) if question.rules else not ids


def share(questions: list[Question], limit: int) -> str:
    right = sum(is_right(question, limit) for question in questions)
    return f"{right} of {len(questions)} ({right / max(len(questions), 1):.0%})"


def milliseconds(text: str) -> float:
    start = perf_counter()
    ask(text)
    return (perf_counter() - start) * 1000


def report(name: str, show_misses: bool) -> None:
    questions = msgspec.yaml.decode((FOLDER / f"{name}.yaml").read_bytes(), type=list[Question])
    times = [milliseconds(question.ask) for question in questions]
    covered = [question for question in questions if question.rules]
    click.echo(name)
    click.echo(f"  right rule first       {share(covered, 1)}")
    click.echo(f"  in the first three     {share(covered, 3)}")
    click.echo(f"  wrongly no answer      {sum(not found(question, 1) for question in covered)}")
    click.echo(f"  rightly no answer      {share([each for each in questions if not each.rules], 1)}")
    click.echo(f"  median time            {median(times):.2f} ms")
    for question in questions:
        if show_misses and not is_right(question, 1):
            click.echo(f"  missed: {question.ask!r} wants {question.rules}, got {found(question, 3)}")


@click.command(help=__doc__)
@click.option("--held-out", is_flag=True, help="Measure the held-out half too. Its misses are never shown.")
@click.option("--misses", is_flag=True, help="List the other questions whose first answer is wrong.")
def main(held_out: bool, misses: bool) -> None:
    click.echo(f"first question, which builds the indexes: {milliseconds('totems'):.0f} ms")
    for name in ("tuning", "known"):
        report(name, misses)
    if held_out:
        report("held-out", show_misses=False)


if __name__ == "__main__":
    main()
