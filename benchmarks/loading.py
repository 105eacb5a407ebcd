"""The table screen on a slow link, in Chromium: python -m benchmarks.loading [OTHER_CHECKOUT]..."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click
from playwright.sync_api import Browser

from tests.browser.links import Load, load_table
from tests.browser.phone import Phone, chromium
from tests.support.api_checks import STAB
from tests.support.checkout import ROOT
from tests.support.live_server import Game, LiveServer

ROUND_TRIP_MS = 150
LINK = {"latency": ROUND_TRIP_MS, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
PLAYERS = ("gerki", "zot", "halden", "melvyn", "natyli")
IDLE_MS = 8000
"""Long enough for the rest of the app to be fetched, as it is in a game's first turn."""

_TIME_THE_NEXT_TAP = """() => {
    const game = document.querySelector(".game");
    window.taken = new Promise((done) => {
        const watch = ({timeStamp}) =>
            new MutationObserver(() => done(performance.now() - timeStamp))
                .observe(game, {attributeFilter: ["data-seq"]});
        addEventListener("click", watch, {capture: true, once: true});
    });
}"""


def _tap(phone: Phone, game: Game) -> float:
    """From a tap that resolves a card until the screen has the result."""
    played = game.move("play", **STAB)["seq"]
    phone.page.locator(f".game[data-seq='{played}']").wait_for()
    phone.page.evaluate(_TIME_THE_NEXT_TAP)
    return float(phone.tap("Nobody responds").page.evaluate("taken"))


def _round(browser: Browser, server: LiveServer) -> tuple[Load, Load, float]:
    phone, game = Phone(browser, server, hurried=True), server.client.new_game(*PLAYERS)
    cold = load_table(phone, game, LINK)
    warm = load_table(phone, game, LINK)
    phone.page.wait_for_timeout(IDLE_MS)
    tap = _tap(phone, game)
    phone.context.close()
    return cold, warm, tap


def _spread(times: list[float]) -> str:
    return f"{statistics.median(times):,.0f} ms ({min(times):,.0f} to {max(times):,.0f})"


def _rows(browser: Browser, checkout: Path, rounds: int) -> Iterator[str]:
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder), env={"PYTHONPATH": str(checkout)}) as server,
    ):
        _, *measured = (_round(browser, server) for _ in range(1 + rounds))
    cold, warm, taps = zip(*measured, strict=True)
    for name, loads in {"a cold load": cold, "a warm load": warm}.items():
        whole, app = loads[-1], loads[-1].of_the_app
        time = _spread([load.milliseconds for load in loads])
        yield f"| {name} | {time} | {len(app.answers)} | {app.kib:.0f} KiB | {whole.kib - app.kib:.0f} KiB |"
    yield f"| a tap, until its result shows | {_spread(list(taps))} | | | |"


@click.command()
@click.argument("others", nargs=-1, type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--rounds", default=5, show_default=True, help="After one that warms the server up.")
def main(others: tuple[Path, ...], rounds: int) -> None:
    """Print a table for this checkout, and for each of the others."""
    with chromium() as browser:
        for checkout in (ROOT, *others):
            click.echo(f"\n| {checkout.name} | time | the app's requests | the app | the game's data |")
            click.echo("| --- | --- | --- | --- | --- |")
            click.echo("\n".join(_rows(browser, checkout, rounds)))


if __name__ == "__main__":
    main()
