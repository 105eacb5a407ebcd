import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.cards.catalogue import all_cards
from referee.cards.descriptions.describe import as_description
from referee.cards.descriptions.packs import load_pack, read_pack
from referee.refusal import Malformed

CARDS = [
    {"title": "No", "owner": "halden", "like": "Hide in shadows"},
    {
        "title": "007",
        "owner": "natyli",
        "type": "action",
        "effects": [{"do": "alcohol", "who": "all", "by": 2}],
    },
    {"title": "Zoë’s Stout", "type": "drink", "alcohol": 2, "chaser": True},
]
YAML = """\
# Friday's cards
- {title: No, owner: halden, like: Hide in shadows}
- title: 007
  Owner: natyli
  TYPE: Action
  effects:
  - {Do: Alcohol, who: ALL, by: +2}
- {title: Zoë’s Stout, type: Drink, alcohol: 2, chaser: Yes}
"""
JSON = json.dumps(CARDS, indent="\t", ensure_ascii=False)
UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
SAVED_AS = [*((mark, encoding) for mark in ("", "\ufeff") for encoding in UNICODE), ("", "cp1252")]


def as_pack(cards):
    return json.dumps([as_description(card) for card in cards])


@pytest.mark.parametrize("text", [YAML, JSON], ids=["yaml", "json"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("mark", "encoding"), SAVED_AS)
def test_files_load_alike_however_they_were_saved(text, newline, mark, encoding):
    assert read_pack((mark + text.replace("\n", newline)).encode(encoding)) == CARDS


@pytest.mark.parametrize("title", ["•", "É", "£5 €6", "×2", "Wait…", "encoding: koi8-r é"])
@pytest.mark.parametrize(("mark", "encoding"), SAVED_AS)
def test_a_very_short_file_is_not_taken_for_another_encoding(title, mark, encoding):
    assert read_pack(f'{mark}title: "{title}"'.encode(encoding)) == [{"title": title}]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + JSON,
        JSON.replace("\n]", ",\n]"),
        f'{{"name": "Friday", "Cards": {JSON}}}',
        f"// Friday's cards\n{JSON}",
        f"```yaml\n{YAML}```\n",
        f"{YAML}\x1a",
        f"cards:\n{YAML}",
        f"---\n{YAML}-\n---\n",
        YAML.replace("  ", "\xa0\xa0"),
        yaml.safe_dump_all(CARDS),
    ],
)
def test_other_shapes_of_the_same_pack(text):
    assert read_pack(text) == CARDS


@pytest.mark.parametrize("title", ["No", "off", "007", "1e3", "12:30", "2024-01-01", "Null", "0x10", "1.50"])
def test_titles_stay_text(title):
    assert read_pack(f"- title: {title}") == [{"title": title}]


def test_a_pack_may_name_its_owner_once():
    pack = read_pack("owner: bryn\ncards: [{title: A}, {title: B, owner: zot}]")
    assert [card["owner"] for card in pack] == ["bryn", "zot"]


def test_anchors_and_merges_work():
    pack = read_pack("- &a {title: A, like: Wine}\n- {<<: *a, Title: B}")
    assert pack[1] == {"title": "B", "like": "Wine"}


def test_every_mistake_is_named_with_its_card_and_field():
    pack = read_pack(
        """
        - {title: Fine, like: Wine}
        - {title: Finer, like: Fine}
        - title: Bad
          owner: nobody
          type: acton
          like: Down Pookie
          effects: [{do: fortitude, by: lots}, {do: draw, amount: 1, amount: 2}]
        - {title: FINE!, like: Water}
        - {like: Wine, amounts: [1, 2, 3]}
        """
    )
    mistakes = load_pack(pack)[1]
    assert [(mistake.number, mistake.title, mistake.field) for mistake in mistakes] == [
        (3, "Bad", "type"),
        (3, "Bad", "effects[0].by"),
        (3, "Bad", "effects[0].who"),
        (3, "Bad", "effects[1].amount"),
        (3, "Bad", "owner"),
        (3, "Bad", "like"),
        (4, "FINE!", "title"),
        (5, None, "amounts"),
    ]
    assert str(mistakes[3]) == 'card 3 ("Bad"), effects[1].amount: is given twice'
    assert mistakes[6].detail == "card 1 is this card already"


def test_a_key_given_twice_in_json_is_named():
    (mistake,) = load_pack(read_pack('[{"title": "A", "type": "action", "type": "drink"}]'))[1]
    assert (mistake.field, mistake.detail) == ("type", "is given twice")


def test_a_pack_of_nothing_but_mistakes_is_given_up_on_and_says_so():
    mistakes = load_pack([{"colour": "red"}] * 1000)[1]
    assert len(mistakes) == 501
    assert str(mistakes[-1]).startswith("card 501: was not checked")


def test_any_number_of_nameless_cards_may_read_the_same():
    cards, mistakes = load_pack([{"like": "Down Pooky!", "family": f"f{number}"} for number in range(30)])
    assert (len(cards), mistakes) == (30, [])


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("", "empty"),
        (b"", "empty"),
        (b"\xef\xbb\xbf", "empty"),
        ("just some words", "a pack is a list of cards"),
        ("players: []", "a pack is a list of cards"),
        ("cards: []\ncards: []", "cards: is given twice"),
        ("- Wine", "card 1: a card is a set of fields"),
        ("- title: A\n\ttype: action", "line 2: this is not YAML"),
        ("- title: *Poof!*", "Put double quotes round a title"),
        ('[{"title": "A"},\n{"title": "B', "line 2: this is not JSON"),
        ("- !!python/object/apply:builtins.print [x]", "plain data"),
        ("- {[a]: b}", "must be text"),
        ("- {<<: 3}", "<< brings in"),
        ("&a [*a]", "no anchor"),
        ("- title: a\x07", "cannot be shown"),
        ("- title: a\ud800", "cannot be shown"),
        (b"PK\x03\x04\x14\x00\x00\x00", "not a text file"),
        (b"\xff\xfe\x81", "save the pack as UTF-8"),
        (BOMB, "200,000 values"),
        ("[" * 100_000, "16 levels"),
        ("[" * 17 + "]" * 17, "16 levels"),
        ("- " * 100_000, "16 levels"),
        ("- {}\n" * 1001, "1000 cards"),
        (b" " * 2_000_001, "2,000,000 bytes"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_is_no_pack_is_refused_with_the_cause(data, words):
    with pytest.raises(Malformed) as raised:
        read_pack(data)
    assert words in str(raised.value)


def test_the_whole_catalogue_survives_being_written_as_a_pack():
    assert load_pack(read_pack(as_pack(all_cards()))) == (all_cards(), [])
    assert read_pack(as_pack([])) == []


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    text=st.sampled_from([YAML, JSON]),
    start=st.integers(0, len(YAML)),
    cut=st.integers(0, 12),
    junk=st.text("[]{}:,-&*!<'\"#~|>? \n\t0a", max_size=4),
)
def test_a_damaged_pack_is_refused_or_gives_cards_that_round_trip(text, start, cut, junk):
    try:
        cards, _ = load_pack(read_pack(text[:start] + junk + text[start + cut :]))
    except Malformed as refusal:
        assert refusal.detail
    else:
        assert load_pack(read_pack(as_pack(cards))) == (cards, [])


@pytest.mark.parametrize(
    ("pack", "titles", "words"),
    [
        ("- title: Potion #9\n  type: drink", ["Potion"], ("line 1", "Potion", "#9")),
        ("- type: drink\n  title: Café  # 9", ["Café"], ("line 2", "Café", "# 9")),
        ("- text: Drink #1 twice.\n  title: Again", ["Again"], ("Again", "its text")),
        ("- title: &Co strikes", ["strikes"], ("strikes", "&Co")),
        (
            "- title: 'Tis a hit\n  type: action\n- title: Keep drinkin'\n  type: drink",
            ["Tis a hit type: action - title: Keep drinkin"],
            ("line 1", "Tis a hit", "line 3"),
        ),
    ],
)
def test_yaml_that_is_cut_short_or_run_together_gets_a_warning_that_names_the_card(pack, titles, words):
    warnings = []
    assert [card["title"] for card in read_pack(pack, warnings)] == titles
    (warning,) = warnings
    assert [word for word in words if word not in warning] == []


def test_yaml_that_means_what_it_says_gets_no_warning():
    pack = """
    - title: "Potion #9"  #quoted
      note: 'It runs on
        to a second line.'
    - title: &name Duck!  # my favourite
      copies: 2 #counted
    - {title: Goose, like: *name}
    """
    read_pack(pack, warnings := [])
    assert warnings == []
