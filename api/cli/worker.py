import os
import signal
import threading

import click

from api.cli.common import one_line_errors, redis_option


@click.command()
@redis_option
@click.option("--burst", is_flag=True, help="Stop once the queue is empty.")
@click.option("--until-stdin-closes", is_flag=True, hidden=True)
def worker(redis_url: str | None, burst: bool, until_stdin_closes: bool) -> None:
    """Work out disputes and recaps, and read photos, for the servers on one Redis."""
    from workers import run_worker

    if not redis_url:
        raise click.UsageError("Give --redis URL. Without Redis, `referee serve` does this work itself.")
    if until_stdin_closes:
        threading.Thread(target=_stop_when_stdin_closes, daemon=True).start()
    with one_line_errors():
        run_worker(redis_url, burst=burst)


def _stop_when_stdin_closes() -> None:
    """The server holds the other end, so even one that is killed outright leaves no worker behind."""
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)
