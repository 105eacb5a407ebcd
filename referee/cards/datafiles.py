"""The YAML files that ship with the package."""

from importlib.resources import files
from typing import Any

import yaml

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_data(*path: str) -> Any:
    return yaml.load(files("referee.cards").joinpath("data", *path).read_bytes(), LOADER)
