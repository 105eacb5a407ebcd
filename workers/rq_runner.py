"""Jobs on RQ."""


def run_worker(url: str, *, burst: bool = False) -> None:
    """Work until stopped, or with `burst` until the queue is empty. Raises `StoreError` if Redis is not there."""
    raise NotImplementedError
