"""The YAML files that ship with the package: the cards and the rules."""

from importlib.resources import files
from typing import TypeVar

import msgspec
import yaml

Shape = TypeVar("Shape")
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_data(path: str, shape: type[Shape]) -> Shape:
    """The file at `path` under `referee/`, checked against `shape`."""
    return msgspec.convert(yaml.load(files("referee").joinpath(path).read_bytes(), LOADER), shape)
