"""For tests that come between a phone and its server."""

MOVES = "**/moves?*"


def moves_in(game):
    return [entry["move"] for entry in game.get("/log").json()["entries"][1:]]


def send_on(game, route):
    """The server gets the request. The phone hears nothing of that."""
    request = route.request
    terms = {name: request.headers[name] for name in ("authorization", "idempotency-key", "if-match")}
    game.post("/moves", request.post_data_json, headers=terms)
