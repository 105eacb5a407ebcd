"""Reading the data files that ship in this package."""

from importlib.resources import files
from typing import TypeVar

import msgspec
import yaml

_Shape = TypeVar("_Shape")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_data(path: str, shape: type[_Shape]) -> _Shape:
    """The YAML file at `path` under `data/`, checked against `shape`."""
    text = (files("referee.rules") / "data").joinpath(*path.split("/")).read_text(encoding="utf-8")
    return msgspec.convert(yaml.load(text, Loader=_LOADER), shape)
