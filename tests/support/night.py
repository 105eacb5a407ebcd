"""The cards of a three-round game of Halden, Melvyn, Marah, Natyli and Zot, and where that game ends."""

from tests.support.ally_cards import debuff, fortitude, reveal

LIGHT = {"track_drink_piles": False, "assume_passes": True}
TOTEM, RUNE = reveal("totem"), reveal("rune")


def hit(by, who="target"):
    return fortitude(who, -by)


def card(owner, title, type, *effects, **facts):
    return {"owner": owner, "title": title, "type": type, "effects": list(effects), **facts}


# Made up, or real titles with made-up facts.
INVENTED = [
    card("halden", "The spirits shield me!", "sometimes", {"do": "ignore", "stats": ["fortitude"]}, TOTEM),
    card("halden", "Headbutt of enlightenment", "action", hit(2), TOTEM),
    card("halden", "Everybody dance!", "action", hit(1, "others"), TOTEM),
    card("halden", "The spirits are displeased!", "sometimes", hit(2, "attacker"), TOTEM, when="after_hit"),
    card("halden", "Soothing Totem", "totem", hit(-1, "self"), totem="health", needs="damage"),
    card(
        "halden",
        "Greedy Totem",
        "totem",
        {"do": "pay", "who": "target", "to": "self", "amount": 1},
        totem="mind",
        needs="health",
    ),
    card("melvyn", "Marked with runes", "cheating", RUNE),
    card("melvyn", "Mind the stacks!", "action", hit(2), power_ups=[{"cost": ["ice"], "effects": [hit(2)]}]),
    {
        "owner": "melvyn",
        "title": "You really want to run with the bulls?",
        "power_ups": [{"cost": ["shield"]}],
    },
    {"owner": "marah", "title": "I have papers to grade.", "like": "Not now, I'm meditating."},
    {"owner": "marah", "title": "Two hands are better than one!", "type": "cheating"},
    card(
        "marah",
        "Pop quiz!",
        "action",
        {"do": "malediction", "who": "target", "amount": 2},
        hit(1) | {"per_malediction": "own"},
    ),
    card(
        "marah",
        "Detention!",
        "sometimes",
        hit(1, "attacker"),
        {"do": "malediction", "who": "attacker", "amount": 1},
        when="after_hit",
    ),
    card("natyli", "Pins and needles!", "action", hit(2), debuff("pain_curse")),
    card("natyli", "The bones never lie", "cheating"),
    card(
        "natyli",
        "A pinch of newt",
        "sometimes",
        {"do": "alter_drink", "by": 1},
        debuff("mind_hex", "drinker"),
    ),
    card("natyli", "Healing mojo", "anytime", hit(-2, "self")),
    card("natyli", "Choose your poison", "action", hit(1), debuff("chosen")),
    card(None, "Malediction of Torment", "sometimes", hit(1, "self")),
]
FINAL = {
    "halden": {"fortitude": 13, "alcohol": 5, "gold": 5, "debuffs": ["mind_hex"]},
    "melvyn": {"fortitude": 15, "alcohol": 8, "gold": 7, "debuffs": []},
    "marah": {"fortitude": 11, "alcohol": 7, "gold": 19, "debuffs": []},
    "natyli": {"fortitude": 18, "alcohol": 4, "gold": 14, "debuffs": []},
    "zot": {"fortitude": 11, "alcohol": 10, "gold": 5, "debuffs": []},
}
