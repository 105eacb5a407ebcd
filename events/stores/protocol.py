"""What a store must do."""

from typing import Protocol


class Store(Protocol):
    name: str
    """Where the games are, for people to read. It holds no password."""

    def ping(self) -> None:
        """Raises `StoreError` unless the store answers."""

    def risks(self) -> list[str]:
        """A sentence for each setting that puts acknowledged moves at risk."""

    def close(self) -> None: ...
