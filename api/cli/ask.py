"""Rules questions in a terminal, with no server."""

import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from api.cli.common import one_line_errors, pack_option
from api.cli.terminal import say
from referee.text import listed

if TYPE_CHECKING:
    from referee.cards.card import Card
    from referee.cards.library import Library
    from referee.queries import Reply

_WIDEST = 100
_SHOWN = 3
_STANDINGS = {
    "official": "official",
    "second_hand": "second-hand",
    "inferred": "inferred",
    "default": "our default, not an official rule",
}
_STATUS = {
    "automated": "The referee knows all that it needs.",
    "assumed": "The referee plays it, with some facts assumed or in doubt.",
    "incomplete": "The table is asked for the rest when it is played.",
}

_packs = pack_option(help="Described cards to know as well. May be repeated.")


@click.command()
@click.argument("question", nargs=-1, required=True)
@_packs
def ask(question: tuple[str, ...], packs: tuple[Path, ...]) -> None:
    """Answer a rules QUESTION in your own words, or tell what happened and get the verdict."""
    from referee import queries

    replies = queries.ask(" ".join(question), _library(packs))
    if not replies:
        raise click.ClickException(
            "No rule that the referee knows covers that. Try other words, or name the card."
        )
    for at, reply in enumerate(replies[:_SHOWN]):
        if at:
            say(f"\nSee also: {reply.title}")
        elif not reply.sure:
            _say(" ".join(("The closest that I found.", *reply.doubts)))
        if not at and reply.kind in ("card", "responses"):
            say(reply.title)
        _say(reply.text)
        _show_scene(reply)
        standing = _STANDINGS.get(reply.standing or "")
        _say("; ".join(filter(None, (", ".join(reply.rules), standing, f"from {reply.source}"))), "  ")


@click.command()
@click.argument("title", nargs=-1, required=True)
@_packs
def card(title: tuple[str, ...], packs: tuple[Path, ...]) -> None:
    """Show what is known of the card that best fits TITLE. A piece of it will do, typos and all."""
    from referee import queries
    from referee.cards.roster import find_character
    from referee.queries.facts import EVIDENCE

    library, typed = _library(packs), " ".join(title).strip()
    rows = queries.find_cards(library, typed, limit=1 + _SHOWN) if typed else []
    if not rows:
        raise click.ClickException(f"No card that the referee knows fits “{typed}”.")
    page = queries.card_page(library.find(rows[0].id), library)
    owners = [known.short_name if (known := find_character(owner)) else owner for owner in page.owners]
    _say(page.title + (f" ({', '.join(owners)})" if owners else ""))
    _say(page.summary)
    _say(f"From {EVIDENCE[page.evidence][1]}. {_STATUS[page.status]}")
    _say(" ".join(page.caveats))
    _say(page.note or "")
    for rule in page.rules:
        say(f"\n{rule.id}, {_STANDINGS[rule.standing]}: {rule.title}")
        _say(rule.text, "  ")
    if rows[1:]:
        say()
        _say(f"Or did you mean {listed((f'“{row.title}” ({row.id})' for row in rows[1:]), 'or')}?")


def _library(packs: tuple[Path, ...]) -> "Library":
    from api.house_cards import open_pack
    from referee.cards.library import Library

    described: list[Card] = []
    for pack in packs:
        with one_line_errors():
            cards, mistakes = open_pack(pack)
        if mistakes:
            raise click.ClickException(f"{pack}: {mistakes[0]}")
        described += cards
    return Library(described)


def _say(text: str, indent: str = "") -> None:
    if text:
        width = min(shutil.get_terminal_size().columns, _WIDEST)
        say(textwrap.fill(text, width, initial_indent=indent, subsequent_indent=indent))


def _show_scene(reply: "Reply") -> None:
    steps = [f"{step.text} ({', '.join(step.rules)})" for step in reply.steps]
    for heading, lines in (("How it was read:", reply.reading), ("Step by step:", steps)):
        if lines:
            say(heading)
        for line in lines:
            _say(line, "  ")
