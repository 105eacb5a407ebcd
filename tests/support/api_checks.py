"""What every answer of a kind must satisfy."""

POSITION = ("turn", "waiting", "stack", "pot", "winners", "players")
STAB = {"player": "gerki", "card": "How did this get stuck in your back?", "targets": ["zot"]}


def problem(response, status, code=None):
    """The body of an error, once it is known to be a well-formed problem."""
    assert response.status_code == status, response.text
    assert response.headers["Content-Type"] == "application/problem+json"
    body = response.json()
    assert body["status"] == status
    assert body["type"] and body["title"] and body["detail"] and body["code"]
    assert code in (None, body["code"]), body
    return body


def position(state):
    return {key: state[key] for key in POSITION}


def seat(state, player):
    return next(each for each in state["players"] if each["id"] == player)
