"""Someone who only keeps score."""

from playwright.sync_api import expect

from tests.browser.person import Person

FIVE = ("halden", "melvyn", "marah", "natyli", "zot")
KEEP_SCORE = {"keep_score": True}


class Scorer(Person):
    def step(self, name, **by):
        """One tap for each point, as in `step("Zot", fortitude=-2)`."""
        for field, points in by.items():
            half = self.find(f"{name}'s {field.title()}: {'more' if points > 0 else 'less'}")
            for _ in range(abs(points)):
                self.press(half, wait=False)
        return self

    def give(self, token, name):
        return self.tap(token, f"{name} gets a {token}")

    def rest(self):
        """Until the referee has answered every tap."""
        expect(self.page.locator(".tapped, [data-sending]")).to_have_count(0)
        return self

    def reads(self, player, **numbers):
        for field, value in numbers.items():
            expect(self.page.locator(f"[data-player={player}] .{field} > b")).to_have_text(str(value))
        return self


def values(game, *fields):
    """Each player's, as the server has them."""
    return {player["id"]: tuple(player[field] for field in fields) for player in game.state["players"]}
