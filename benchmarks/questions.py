"""How often a typed question gets the right rule, and how quickly. docs/questions.md has the method."""

from pathlib import Path
from statistics import median
from time import perf_counter

import click
import msgspec

from referee.queries import ask
from referee.rules.search.index import read_phrases, the_index

FOLDER = Path(__file__).with_suffix("")
TUNED_ON = ("tuning", "known")


class Question(msgspec.Struct):
    ask: str
    rules: list[str]


def questions_in(name: str) -> list[Question]:
    return msgspec.yaml.decode((FOLDER / f"{name}.yaml").read_bytes(), type=list[Question])


def found(question: Question, limit: int) -> list[str | None]:
    """The main rule of each of the first answers."""
    return [next(iter(reply.rules), None) for reply in ask(question.ask)[:limit]]


def is_right(question: Question, limit: int) -> bool:
    ids = found(question, limit)
    return bool(set(ids) & set(question.rules)) if question.rules else not ids


def share(questions: list[Question], limit: int) -> str:
    right = sum(is_right(question, limit) for question in questions)
    return f"{right} of {len(questions)} ({right / max(len(questions), 1):.0%})"


def without_a_twin(questions: list[Question]) -> list[Question]:
    """Those that share under two-thirds of their terms with every search phrase and every other question."""
    read = the_index().read
    texts = [phrase for phrases in read_phrases().values() for phrase in phrases]
    texts += [question.ask for name in TUNED_ON for question in questions_in(name)]
    seen = [set(read(text)) for text in texts]
    asked = [set(read(question.ask)) for question in questions]
    return [
        question
        for question, terms in zip(questions, asked, strict=True)
        if all(3 * len(terms & other) < 2 * len(terms | other) for other in seen)
    ]


def milliseconds(text: str) -> float:
    start = perf_counter()
    ask(text)
    return (perf_counter() - start) * 1000


def report(name: str, show_misses: bool) -> None:
    questions = questions_in(name)
    times = [milliseconds(question.ask) for question in questions]
    covered = [question for question in questions if question.rules]
    click.echo(name)
    click.echo(f"  right rule first       {share(covered, 1)}")
    click.echo(f"  in the first three     {share(covered, 3)}")
    click.echo(f"  wrongly no answer      {sum(not found(question, 1) for question in covered)}")
    click.echo(f"  rightly no answer      {share([each for each in questions if not each.rules], 1)}")
    click.echo(f"  median time            {median(times):.2f} ms")
    if name not in TUNED_ON:
        fresh, uncovered = without_a_twin(covered), without_a_twin([q for q in questions if not q.rules])
        click.echo(f"  without a twin         first {share(fresh, 1)}, first three {share(fresh, 3)},")
        click.echo(f"                         rightly no answer {share(uncovered, 1)}")
    for question in questions:
        if show_misses and not is_right(question, 1):
            click.echo(f"  missed: {question.ask!r} wants {question.rules}, got {found(question, 3)}")


@click.command(help=__doc__)
@click.option("--held-out", is_flag=True, help="Measure the held-out half too. Its misses are never shown.")
@click.option("--misses", is_flag=True, help="List the other questions whose first answer is wrong.")
def main(held_out: bool, misses: bool) -> None:
    click.echo(f"first question, which builds the indexes: {milliseconds('totems'):.0f} ms")
    for name in TUNED_ON:
        report(name, misses)
    if held_out:
        report("held-out", show_misses=False)


if __name__ == "__main__":
    main()
