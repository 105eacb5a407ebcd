"""A program written against a release keeps working. Each file in `released` lists what one offered."""

import inspect
import pkgutil
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).with_name("released").glob("*.txt"))


def takes(offered, arguments):
    """Whether it takes these arguments: those before the * in this order, and all of them by name."""
    in_order, _, by_name = (part.split() for part in arguments.partition("*"))
    signature = inspect.signature(offered)
    signature.bind(*in_order, **dict.fromkeys(by_name))
    return list(signature.parameters)[: len(in_order)] == in_order


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_is_where_it_was_and_takes_the_same_arguments(release):
    _heading, *lines = release.read_text(encoding="utf-8").splitlines()
    assert lines
    for line in lines:
        name, _, arguments = line.removesuffix(")").partition("(")
        offered = pkgutil.resolve_name(name)
        assert not arguments or takes(offered, arguments), line
