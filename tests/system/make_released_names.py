"""Lists the public Python interface of docs/architecture.md, for `test_public_interface.py`.

    python -m tests.system.make_released_names VERSION

Run this once for each release, in its checkout, and never again for an old one.
"""

import inspect
import pkgutil
import re
import sys
from importlib import import_module
from pathlib import Path

from tests.support.checkout import ROOT

WITH_ALL = (
    *("referee", "referee.rules", "referee.queries", "referee.cards.search", "referee.cards.printed"),
    *("events", "workers", "api.schemas", "api.openapi"),
)
WHOLE = ("referee.model.moves", "referee.engine.mechanic", "referee.engine.table", "referee.engine.vitals")
OURS = ("referee", "events", "workers", "api")


def public_names():
    for module in WITH_ALL:
        yield from (f"{module}:{name}" for name in import_module(module).__all__)
    for module in WHOLE:
        for name, value in vars(import_module(module)).items():
            if not name.startswith("_") and getattr(value, "__module__", None) == module:
                yield f"{module}:{name}"
    limits = re.findall(r"`([\w.]+)\.([A-Z_]+)` \|$", (ROOT / "docs" / "api.md").read_text("utf-8"), re.M)
    yield from dict.fromkeys(map(":".join, limits))
    yield "api.cli:main"


def is_ours(offered):
    is_callable = inspect.isfunction(offered) or inspect.isclass(offered)
    return is_callable and offered.__module__.partition(".")[0] in OURS


def with_arguments(name, offered):
    if not is_ours(offered) or (inspect.isclass(offered) and offered.__init__ is Exception.__init__):
        return name
    given = inspect.signature(offered).parameters.values()
    in_order = [one.name for one in given if one.kind is one.POSITIONAL_OR_KEYWORD]
    by_name = [one.name for one in given if one.kind is one.KEYWORD_ONLY]
    arguments = " ".join((*in_order, *(("*", *by_name) if by_name else ())))
    return f"{name}({arguments})" if arguments else name


def lines():
    for name in public_names():
        yield with_arguments(name, offered := pkgutil.resolve_name(name))
        for member, value in inspect.getmembers(offered) if inspect.isclass(offered) else ():
            if not member.startswith("_") and (is_ours(value) or isinstance(value, property)):
                yield with_arguments(f"{name}.{member}", value)


def main(version):
    heading = f"# What release {version} offers to Python programs, with the names of the arguments."
    with (Path(__file__).with_name("released") / f"python-{version}.txt").open("x", encoding="utf-8") as file:
        print(f"{heading} Never edit this file.", *lines(), sep="\n", file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
