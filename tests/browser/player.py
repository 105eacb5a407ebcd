"""A person who enters a game of cards. They use the tray, and tap a name when it lacks a card."""

import re

from tests.browser.person import Person

FEWEST_TAPS = {"track_drink_piles": False, "assume_passes": True, "play_before_refill": True}
"""The house rules that the phone starts a game with."""


class Player(Person):
    def _tile(self, player, title):
        """One that could be this player's."""
        whose = re.compile(rf"\b{player}\b|\d players")
        titled = self.page.locator("b").filter(has_text=re.compile(f"^{re.escape(title)}"))
        holder = self.page.locator(".holder").filter(has_text=whose)
        return self.reach.locator(".pair").filter(has=titled).filter(has=holder).first

    def _answer(self, *names):
        for name in names:
            self.press(self.row(name))

    def _asks(self, prompt=""):
        return self.page.locator(".asking .sign b").filter(has_text=prompt).count() > 0

    def plays(self, player, title, *targets, riders=(), power_up=False):
        tile = self._tile(player, title)
        self.page.locator(".tray").wait_for()
        if not self.can_see(tile):
            self._answer(player)
        self.press(tile.locator(".power-up" if power_up else ".row"))
        if self._asks("Whose?"):
            self._answer(player)
        # Riders are chips beside the question, or with none to answer after the play.
        for rider in riders:
            self.tap(f"+ {rider}")
        self._answer(*targets)
        if self._asks() and self.can_see(self.find("That is all")):
            self.tap("That is all")
        return self

    def turns_up(self, *titles):
        for title in titles:
            self.press(self.tile(title))
        return self
