import json
import sys

import pytest
from click.testing import CliRunner

from api.cli import main
from api.house_cards import open_pack
from tests.support.drawn_cards import DODGE, JAB, drawn

ODD = JAB._replace(title="# Yes: no", text="Swap seats with the tallest player.")


def pack_read(*arguments):
    return CliRunner().invoke(main, ["pack", "read", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def saved(tmp_path):
    def save(card, name):
        drawn(card).save(tmp_path / name)
        return tmp_path / name

    return save


def test_photos_become_a_pack_with_notes_on_what_to_check(saved, tmp_path):
    files = saved(JAB, "a.png"), saved(JAB, "b.webp"), saved(ODD, "c.jpg")
    result = pack_read("--owner", "Halden", *files, "-o", tmp_path / "pack.yaml")
    assert result.exit_code == 0 and "Not understood: Swap seats" in result.stderr
    (jab, odd), mistakes = open_pack(tmp_path / "pack.yaml")
    assert not mistakes and (jab.id, jab.copies, jab.effects[0].by) == ("halden/mind-the-ladle", 2, -2)
    assert odd.type == "action" and "# Not understood" in (tmp_path / "pack.yaml").read_text()


def test_a_bad_file_is_named_and_the_others_are_still_printed(saved, tmp_path):
    result = pack_read("--json", __file__, tmp_path / "absent.jpg", saved(DODGE, "a.jpg"))
    (card,) = json.loads(result.stdout)["cards"]
    assert (card["text"], card["unread"], card["missing"]) == (DODGE.text, [], [])
    assert result.exit_code == 1
    assert f"{__file__}: That is not a picture" in result.stderr and "absent.jpg" in result.stderr


def test_it_says_what_is_lacking(monkeypatch):
    assert "Did you mean Halden" in pack_read("--owner", "haldon", __file__).stderr
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    assert "extra `camera`" in pack_read(__file__).stderr
