"""Photos that need no OCR: the phone is answered with the server's reading of each card's own words."""

import itertools
import re

from tests.support.drawn_cards import JAB, ORANGE, DrawnCard, as_file, drawn

UNREAD = "Everyone swaps hats with the player on their left."
HATS = DrawnCard("Hats off!", "Action", f"Pick another player. They lose 1 Fortitude. {UNREAD}")
SMUDGED = DrawnCard("Smudged", "Action", "Pick another player. That player loses Fortitude.")
TOTEM = DrawnCard("Grumpy Totem", "Mind Totem", "Pick another player. They lose 5 Fortitude.", ORANGE)
WHOLE_PICTURE = [[0, 0], [1, 0], [1, 1], [0, 1]]


class StandInReader:
    """While `holding`, a photo stays half read."""

    def __init__(self, phone):
        self.phone = phone
        self.holding = False
        self._jobs = []
        self._uploads = itertools.count()
        phone.page.route(re.compile(r"/v1/(games|parties)/[\w-]+/photos"), self._answer)

    def photograph(self, button, *cards, owner=None, error=None):
        """Each card is a drawn one, or that and what else the reader says of it."""
        cards = [card if isinstance(card[-1], dict) else (card, {}) for card in cards]
        seen = [self._seen(card, owner) | more for card, more in cards]
        self._jobs.append({"status": "failed" if error else "done", "error": error, "cards": seen})
        face = drawn(cards[0][0]) if cards else drawn(JAB)
        return self.phone.photograph(
            button, {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": as_file(face)}
        )

    def _seen(self, card, owner):
        words = {"title": card.title, "type": card.type, "text": card.text}
        reading = self.phone.server.client.post("/cards/read", words | {"owner": owner}, 200).json()
        return (
            reading
            | words
            | {"copies": 1, "corners": WHOLE_PICTURE, "needs_hint": None, "doubts": [], "known": None}
        )

    def _answer(self, route):
        if route.request.method == "POST":
            return route.fulfill(status=202, json={"id": next(self._uploads), "status": "queued"})
        job = self._jobs[int(route.request.url.rpartition("/")[2])]
        return route.fulfill(
            json={"status": "running", "progress": 0.4} if self.holding else job | {"progress": 1}
        )
