"""Cards for the random player, so that it meets every mechanic. The numbers are stand-ins, not facts."""


def hit(by, who="target"):
    return {"do": "fortitude", "who": who, "by": -by}


def action(owner, title, *effects, **more):
    return {"title": title, "owner": owner, "type": "action", "effects": list(effects), **more}


def totem(number, kind, needs, *effects):
    facts = {"totem": kind, "needs": needs, "effects": list(effects)}
    return {"title": f"Test Totem {number}", "owner": "halden", "type": "totem", **facts}


TOTEMS = [
    totem(1, "damage", "damage", hit(1, "all")),
    totem(2, "damage", "mind", {"do": "pay", "who": "others", "to": "self", "amount": 1}),
    totem(3, "health", "damage", {"do": "fortitude", "who": "all", "by": 1}),
    totem(4, "health", "health", {"do": "draw", "who": "self", "amount": 1}),
    totem(5, "mind", "health", {"do": "alcohol", "who": "target", "by": 2}),
    totem(6, "mind", "mind", {"do": "reveal", "what": "totem"}),
    totem(7, "health", "mind", hit(2)),
    totem(8, "mind", "damage", {"do": "alcohol", "who": "others", "by": 1}),
    totem(9, "damage", "health", {"do": "pay", "who": "target", "to": "inn", "amount": 1}),
]

CHOSEN = {"do": "debuff", "who": "target", "token": "chosen"}
CHOICES_AND_STATES = [
    totem(10, "mind", "damage", hit(1)) | {"picks": {"up_to": 2}},
    totem(11, "damage", "mind", CHOSEN),
    action("natyli", "Pick your poison", hit(1), CHOSEN),
    action("marah", "Reckoning", hit(1, "others") | {"per_malediction": "own"}),
    action("halden", "Offering", hit(3), cost={"gold": 1}),
    {"title": "Sting", "owner": "natyli", "type": "sometimes", "effects": [hit(1, "drinker")]},
    {"title": "Nap", "owner": "melvyn", "type": "anytime", "effects": [{"do": "end_turn"}]},
]

ALLIES = [
    *TOTEMS,
    {"title": "Duck!", "owner": "halden", "like": "Hide in shadows"},
    action("natyli", "Curse", hit(2), {"do": "debuff", "who": "target", "token": "pain_curse"}),
    action("natyli", "Hex", {"do": "debuff", "who": "all", "token": "mind_hex"}),
    {"title": "Bite back", "owner": "natyli", "like": "Swift counterattack"},
    {"title": "You really want to run with the bulls?", "power_ups": [{"cost": ["fire", "any"]}]},
    {
        "title": "Don't. Touch. The Scrolls.",
        "type": "action",
        "effects": [hit(2)],
        "power_ups": [{"cost": ["ice"]}],
    },
    {
        "title": "Some books are more fun than others!",
        "type": "action",
        "effects": [{"do": "look", "who": "target"}],
        "power_ups": [{"cost": ["chaos"]}],
    },
    {
        "title": "Well, this is a sobering development...",
        "type": "action",
        "effects": [{"do": "give_drinks", "amount": 2}],
        "power_ups": [
            {"cost": ["any"], "effects": [{"do": "alcohol", "who": "self", "by": -1}]},
            {"cost": ["shield"], "effects": [{"do": "reveal", "what": "rune"}]},
        ],
    },
    {"title": "Curse you all!", "type": "action", "effects": [hit(1, "others")]},
    {
        "title": "Misfortune favors the bold!",
        "effects": [{"do": "malediction", "who": "target", "amount": 2}],
    },
    {
        "title": "Open your purses and I'll lift your curses!",
        "type": "sometimes",
        "when": "during_round",
        "effects": [{"do": "pay", "who": "gamblers", "to": "pot", "amount": 1}],
    },
    action("marah", "Mystery", {"do": "manual"}),
    {"title": "Malediction of Thirst", "type": "anytime"},
    {"title": "Malediction of Torment", "type": "sometimes", "effects": [hit(1, "self")]},
    {"title": "Malediction of Rage", "type": "sometimes", "effects": [hit(1, "self")]},
]

VARIANTS = [
    {"title": "The Disjunctionator", "effects": [{"do": "discard", "who": "self", "amount": 3}]},
    {"title": "Gilded Mug", "type": "prize", "effects": [{"do": "alcohol", "who": "self", "by": -2}]},
    {"title": "Leviathan", "level": 3},
    {"title": "Squall", "type": "sea_event", "level": 2, "effects": [hit(1, "all")]},
    {"title": "Rowdy Rum", "type": "drink", "alcohol": 1, "effects": [{"do": "start_round"}]},
    {
        "title": "Half is mine",
        "owner": "whitehawk",
        "type": "sometimes",
        "effects": [{"do": "take_pot", "half": "down"}],
    },
    action("wrench", "Whirligig", {"do": "companion", "kind": "gizmo", "amount": 3}),
    action("torglesnarf", "Lackey", {"do": "companion", "kind": "minion", "amount": 2}),
    action("serena", "Lapse", hit(2), {"do": "counter", "who": "self", "name": "piety", "by": -3}),
    action(
        "marah", "Overbear", hit(2, "others"), {"do": "malediction", "who": "others", "amount": 1}, boss=True
    ),
]
