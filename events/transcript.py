"""An exported game as text."""


def transcript(document: bytes, turn: int | None = None) -> str:
    """The whole game, or one turn. Raises `BadExport`, or `NotFound` for a turn that it never reached."""
    raise NotImplementedError
