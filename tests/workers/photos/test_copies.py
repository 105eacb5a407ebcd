from msgspec.structs import asdict

from referee.cards.printed import read_card
from workers.photos.copies import with_copies_counted
from workers.photos.reports import SeenCard


def seen(title, number):
    words = {"title": title, "type": "Action", "text": f"Each other player loses {number} Fortitude."}
    return SeenCard(**asdict(read_card(**words)), **words, corners=(), needs_hint=None, doubts=(), known=None)


def counted(*cards):
    return [
        (card.title, card.copies, bool(card.missing or card.doubts)) for card in with_copies_counted(cards)
    ]


def test_the_copy_that_was_read_best_stands_for_the_others():
    assert counted(seen("Mind tbe ladle!", "?"), seen("Mind the ladle!", 8)) == [
        ("Mind the ladle!", 2, False)
    ]


def test_copies_that_disagree_on_a_number_are_both_doubted():
    assert counted(seen("Jab", 8), seen("Jab", 9)) == [("Jab", 1, True)] * 2


def test_cards_that_do_the_same_are_no_copies_unless_they_share_a_title():
    titles = "The badger stamps", "The badger naps", None, None
    assert counted(*(seen(title, 8) for title in titles)) == [(title, 1, False) for title in titles]
