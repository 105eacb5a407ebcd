"""A party through the API."""

from tests.support.live_server import Client, Game

SEATS = {"Ana": "natyli", "Ben": "zot", "Cat": "fiona"}


def hit(title, by, owner="natyli"):
    effects = [{"do": "fortitude", "who": "target", "by": -by}]
    return {"title": title, "owner": owner, "type": "action", "effects": effects}


class Party(Client):
    def __init__(self, server, code=None):
        route, body = ("/parties/join", {"code": code}) if code else ("/parties", {"name": "Thursdays"})
        key = server.client.post(route, body).json()
        super().__init__(server.url, f"/v1/parties/{key['id']}", key["token"])
        self.code = key["code"]

    def add(self, *cards):
        self.post("/cards", {"cards": cards}, 200)

    @property
    def cards(self):
        """Each title, with the referee's words for the card."""
        listed = self.get("/cards").json()
        return dict(zip((card["title"] for card in listed["cards"]), listed["summaries"], strict=True))

    @property
    def games(self):
        return self.get("/games").json()["games"]

    def new_game(self):
        players = [{"name": name, "character": character} for name, character in SEATS.items()]
        return Game(self.url, self.post("/games", {"players": players}, 201).json())

    def finished_game(self, winner, **values):
        """`values` are set for some players, by name, before it ends."""
        game = self.new_game()
        for player, numbers in values.items():
            game.move("adjust", player=player, set=numbers)
        game.move("settle")
        if not game.state["over"]:
            game.move("end_game", winners=[winner])
        return game
