"""A large answer is made and sent in pieces, and is the same for it."""

import msgspec
import pytest

from api.http.pieces import ITEMS_AT_ONCE, json_pieces
from events.results import ServiceResult


class Lists(ServiceResult, frozen=True, kw_only=True):
    before: list[str]
    inner: "tuple[Lists, ...]" = ()
    after: tuple[int, ...] = ()


@pytest.mark.parametrize("length", [0, ITEMS_AT_ONCE, ITEMS_AT_ONCE + 1, 3 * ITEMS_AT_ONCE])
def test_the_pieces_join_up_to_the_whole(length):
    inner = Lists(before=["\0"] * length)
    answer = Lists(before=["]"] * 2 * length, inner=(inner,) * (length + 1), after=tuple(range(length)))
    for each in (answer, answer.before):
        assert b"".join(json_pieces(each)) == msgspec.json.encode(each)
    assert max(map(len, json_pieces((inner,)))) < 11 * ITEMS_AT_ONCE


def test_a_large_answer_arrives_whole_with_or_without_compression(sqlite_server):
    cards = [
        {"title": f"Ale {each}", "type": "drink", "alcohol": 1, "note": "n" * 1000} for each in range(300)
    ]
    game = sqlite_server.client.new_game(cards=cards)
    plain, packed = (game.get("/pack", headers={"Accept-Encoding": way}) for way in ("identity", "gzip"))
    assert (len(plain.json()), int(plain.headers["Content-Length"])) == (300, len(plain.content))
    assert (packed.headers["Content-Encoding"], packed.content) == ("gzip", plain.content)
