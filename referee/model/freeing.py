"""For things that come by the ten thousand, in a server that takes turns between requests."""


class FreedInSlices:
    """Freeing a long list is one call into C. Where its items have a finalizer, it can be stopped at each."""

    __slots__ = ()

    def __del__(self) -> None:
        pass
