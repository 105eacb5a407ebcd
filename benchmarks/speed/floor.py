"""The floor: the referee's HTTP server and store, doing one durable append for a move and nothing else.

It checks no token, reads no JSON and keeps no state. Each stream is sent the move as it came.
"""

from gevent import monkey

monkey.patch_all()

import secrets  # noqa: E402
from collections.abc import Iterator  # noqa: E402
from pathlib import Path  # noqa: E402

import click  # noqa: E402
from flask import Flask, Response, request  # noqa: E402
from gevent.queue import SimpleQueue  # noqa: E402

from api.server import serving  # noqa: E402
from events import Store, open_store  # noqa: E402
from events.stores.protocol import Receipt, StoredGame  # noqa: E402


def floor_app(store: Store) -> Flask:
    app = Flask(__name__)
    heads: dict[str, tuple[int, bytes]] = {}
    streams: dict[str, list[SimpleQueue[bytes]]] = {}

    @app.post("/v1/games")
    def create() -> tuple[dict[str, str], int]:
        game = secrets.token_hex(8)
        store.create(StoredGame(id=game, code=game, entries=[b"{}"], tokens={}))
        heads[game], streams[game] = (1, b"{}"), []
        return {"id": game, "token": secrets.token_hex(20)}, 201

    @app.post("/v1/games/<game>/moves")
    def move(game: str) -> Response:
        (last, previous), entry = heads[game], request.get_data()
        key, seq = request.headers["Idempotency-Key"], last + 1
        receipt = Receipt("move", str(seq))
        added = store.append(
            game, seq=seq, entry=entry, previous=previous, key=key, receipt=receipt, snapshots={}
        )
        assert added is True
        heads[game] = seq, entry
        for queue in streams[game]:
            queue.put(b"id: %d\ndata: %b\n\n" % (seq, entry))
        return Response(b'{"seq":%d}' % seq, 201, content_type="application/json")

    @app.get("/v1/games/<game>/stream")
    def stream(game: str) -> Response:
        streams[game].append(queue := SimpleQueue())

        def messages() -> Iterator[bytes]:
            yield b": open\n\n"
            yield from queue

        return Response(messages(), content_type="text/event-stream")

    return app


@click.command(context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
@click.option("--port", type=int)
@click.option("--data", type=click.Path(path_type=Path))
@click.option("--redis")
def main(port: int, data: Path, redis: str | None) -> None:
    """Takes the command line of `referee serve`, and announces itself in the same words."""
    listener = serving.listen("127.0.0.1", port)
    ready = f"The referee is at http://127.0.0.1:{listener.getsockname()[1]} with no rules. Ctrl-C stops it."
    app = floor_app(open_store(data=data, redis_url=redis))
    serving.serve_until_stopped(app, listener, ready=lambda: click.echo(ready))


if __name__ == "__main__":
    main()
