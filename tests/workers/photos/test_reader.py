"""Made-up cards, read by the real OCR."""

import pytest
from PIL import ExifTags, Image, ImageDraw

from referee.cards.descriptions.packs import load_pack
from tests.support.drawn_cards import (
    BUSK,
    CIDER,
    DODGE,
    GREEN,
    JAB,
    TOAST,
    DrawnCard,
    as_file,
    drawn,
    on_a_table,
)
from workers.photos.pictures import BadPicture
from workers.photos.reader.cards import read_photo
from workers.photos.reader.lines import UNREADABLE
from workers.photos.reader.ocr import Ocr
from workers.photos.reports import Upload

TWO_PARAGRAPHS = JAB._replace(text="Each other player pays you 3 Gold.\nYou gain 2 Fortitude.")


@pytest.fixture(scope="module")
def read():
    ocr = Ocr()

    def cards(picture, owner="halden", described=()):
        file = picture if isinstance(picture, bytes) else as_file(picture)
        return read_photo(ocr, Upload(picture=file, owner=owner, described=described), lambda _: None)

    return cards


def words(card):
    return card.title, card.type, card.text.split()


def is_clean(card):
    return not (card.unread or card.missing or card.doubts)


def test_cards_any_way_up_in_a_dim_photo_are_told_apart_and_copies_counted(read):
    table = on_a_table([JAB, TOAST, JAB, DODGE, CIDER], turns=[3, 90, 180, 250, -8])
    seen = {card.title: card for card in read(table.point(lambda value: value // 3))}
    for card in (JAB, TOAST, DODGE):
        assert words(seen[card.title]) == words(card)
    assert {title: card.copies for title, card in seen.items()} == {
        JAB.title: 2,
        TOAST.title: 1,
        DODGE.title: 1,
        CIDER.title: 1,
    }
    assert all(map(is_clean, seen.values()))
    assert seen[JAB.title].description["effects"] == [{"do": "fortitude", "who": "target", "by": -2}]
    assert seen[CIDER.title].description["alcohol"] == 7


def test_a_lost_type_line_neither_loses_a_card_nor_joins_it_to_one_that_it_touches(read):
    cards = read(on_a_table([JAB, BUSK._replace(type=""), DODGE._replace(type=""), TOAST], gap=0))
    assert [words(card) for card in cards] == [
        words(JAB),
        words(BUSK._replace(type=None)),
        words(DODGE._replace(type=None)),
        words(TOAST),
    ]
    assert [is_clean(card) for card in cards] == [True, False, False, True] and "type" in cards[1].missing


def test_corners_are_those_of_the_card_in_the_upright_picture(read):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    upright = on_a_table([DODGE], turns=[180], gap=100)
    (card,) = read(as_file(upright.rotate(90, expand=True), exif=exif))
    expected = [
        (600 / 700, 800 / 900),
        (100 / 700, 800 / 900),
        (100 / 700, 100 / 900),
        (600 / 700, 100 / 900),
    ]
    assert list(card.corners) == [pytest.approx(corner, abs=0.03) for corner in expected]


def test_a_card_that_the_picture_cuts_between_two_sentences_is_not_read_in_full(read):
    (card,) = read(drawn(TWO_PARAGRAPHS).crop((0, 0, 500, 566)))
    assert "Fortitude" not in card.text
    assert UNREADABLE in " ".join(card.unread) and "edge" in card.doubts[0]


def test_nor_is_one_of_which_only_the_last_sentence_shows(read):
    (card,) = read(drawn(DODGE._replace(text="Draw a card.\nIgnore a Drink.")).crop((0, 556, 500, 700)))
    assert "Draw" not in card.text and UNREADABLE in card.unread


def test_cards_seen_from_a_low_angle_stay_apart(read):
    cards = read(on_a_table([JAB, TOAST, DODGE, BUSK]).resize((1090, 1040)))
    assert list(map(words, cards)) == list(map(words, [JAB, TOAST, DODGE, BUSK]))


def test_a_card_with_a_whole_sentence_under_glare_is_not_read_in_full(read):
    face = drawn(TWO_PARAGRAPHS).point(lambda value: value * 3 // 4)
    ImageDraw.Draw(face).ellipse((90, 556, 410, 610), "white")
    (card,) = read(on_a_table([face]))
    assert "Fortitude" not in card.text
    assert UNREADABLE in " ".join(card.unread) and "Glare" in card.doubts[0]


def test_a_sentence_under_a_thumb_raises_a_doubt(read):
    face = drawn(TWO_PARAGRAPHS)
    ImageDraw.Draw(face).ellipse((70, 556, 430, 720), (170, 110, 85))
    (card,) = read(on_a_table([face]))
    assert "Fortitude" not in card.text and "over its text" in card.doubts[0]


def test_a_number_that_is_rubbed_out_is_asked_for(read):
    face = drawn(JAB._replace(text="Pick another player. They lose 9 Fortitude."))
    ImageDraw.Draw(face).rectangle((436, 528, 462, 560), JAB.box)
    (card,) = read(face)
    assert card.missing == ("effects[0].by",)


def test_a_last_line_of_a_word_and_a_number_is_kept(read):
    (card,) = read(drawn(DODGE._replace(text="Reduce that loss of Fortitude\nby 9.")))
    assert card.text.endswith("by 9.")


def test_a_known_title_stands_only_if_the_words_bear_it_out(read):
    described, _ = load_pack(
        [
            {"title": "Pass the hat around!", "owner": "halden", "type": "action", "text": BUSK.text},
            {"title": JAB.title, "owner": "halden", "type": "action", "text": JAB.text.replace("2", "3")},
        ]
    )
    busk, jab = read(on_a_table([BUSK, JAB]), described=described)
    assert (busk.known.agrees, busk.description["title"]) == (True, "Pass the hat around!")
    assert (jab.known.agrees, jab.description["effects"][0]["by"]) == (False, -2)


def test_the_colour_of_a_totems_text_box_suggests_what_it_needs(read):
    (card,) = read(drawn(DrawnCard("Soggy Totem", "Mind Totem", "You gain 1 Fortitude.", GREEN)))
    assert (card.description["totem"], card.needs_hint, card.missing) == ("mind", "health", ("needs",))


def test_words_beside_runes_are_a_power_up(read):
    face = drawn(TWO_PARAGRAPHS)
    ImageDraw.Draw(face).rectangle((84, 568, 114, 596), (200, 40, 30))
    (card,) = read(face, owner="melvyn")
    assert len(card.description["effects"]) == 1 and card.missing == ("power_ups[0].cost",)


def test_a_picture_with_no_card_says_so(read):
    menu = Image.new("RGB", (600, 400), "white")
    ImageDraw.Draw(menu).text((60, 150), "Soup of the day\nBread and butter", "black", font_size=40)
    for picture in (menu, Image.new("RGB", (1, 1)), Image.new("RGB", (9000, 2))):
        with pytest.raises(BadPicture, match="No card"):
            read(picture)
