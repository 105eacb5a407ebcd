"""A stored game for tests to talk to, and a seeded player who makes any move on offer."""

import random
from contextlib import contextmanager, suppress

import msgspec
import pytest
from msgspec.structs import replace

import referee
from events import Amendment, Claim, Conflict, Games, Refused, Terms
from referee.model.moves import Move, Setup
from tests.support.random_player import by_hand, house_rules, pick_move, relative, seating
from tests.support.tables import any_game

ALLIES = ("halden", "melvyn", "marah", "natyli")
DUCK = {"title": "Duck!", "owner": "fiona", "like": "Luckily for me, I was wearing my armor!"}


TABLES = [("fiona", "deirdre", "zot"), ("gerki", "eve", "dimli", "gog"), ALLIES]


def play(player, card, *targets, **fields):
    return {"type": "play", "player": player, "card": card, "targets": targets or None, **fields}


HIT_DEIRDRE = play("fiona", "Who says I'm not a lady?", "deirdre")
HIT_HARDER = play("fiona", "So then I got the ogre in a headlock like this!", "deirdre")
PROTECT = play("deirdre", "My Goddess protects me!")
HIT_BACK = play("deirdre", "My Goddess doesn't like that!")
ORDER = {"type": "order", "player": "fiona", "target": "zot"}
RESOLVE = {"type": "resolve"}
SETTLE = {"type": "settle"}


def order(player, target):
    return {"type": "order", "player": player, "target": target}


def quiet_turns(*turns):
    return [move for player, target in turns for move in (order(player, target), drink("Wine", player))]


def drink(card, player="fiona"):
    return {"type": "drink", "player": player, "card": card}


def reveal(card, player="fiona"):
    return {"type": "reveal", "player": player, "card": card}


def gold(amount, player="zot"):
    return {"type": "adjust", "player": player, "set": {"gold": amount}}


def as_move(move):
    return msgspec.convert(move, Move)


def amendment(seq, *insert, **more):
    return msgspec.convert({"seq": seq, "insert": insert, **more}, Amendment)


def claim(seq, *insert, **more):
    return msgspec.convert({"seq": seq, "insert": insert, "claim": "I would have!", **more}, Claim)


def position(state):
    """A state or view, whichever entry it was reached by."""
    return replace(state, seq=0)


@contextmanager
def raises(kind, code):
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.code == code, caught.value


class GameInStore:
    """Fiona is in her Action Phase, unless other characters are named."""

    def __init__(self, games, *characters, phase="action", cards=(), setup=None, **values):
        names = characters or ("fiona", "deirdre", "zot")
        seats = [{"name": name.title(), "character": name, **values.get(name, {})} for name in names]
        usual = {"players": seats, "turn": {"phase": phase}, "cards": cards}
        self.games = games
        self.created = games.create(setup or msgspec.convert(usual, Setup))
        self.id = self.created.id
        self.table = games.authenticate(self.id, self.created.token)

    def send(self, *moves, by=None, **terms):
        for move in moves:
            written = self.games.move(by or self.table, as_move(move), Terms(**terms))
        return written

    def undo(self, to=None, **terms):
        return self.games.undo(self.table, to, Terms(**terms))

    def redo(self, **terms):
        return self.games.redo(self.table, Terms(**terms))

    def amend(self, seq, *insert, **more):
        return self.games.amend(self.table, amendment(seq, *insert, **more))

    def preview(self, seq, *insert, **more):
        return self.games.preview(self.id, amendment(seq, *insert, **more))

    def lines(self, last=1000):
        return [line for turn in self.games.line(self.id, last).turns for line in turn.lines]

    def join(self, player=None):
        return self.games.authenticate(self.id, self.games.join(self.created.code, player).token)

    def elsewhere(self):
        """The service of another process, which has cached nothing."""
        return Games(self.games.store)

    @property
    def state(self):
        return self.games.state(self.id)

    @property
    def view(self):
        return self.games.view(self.id)

    @property
    def undone(self):
        return [entry.seq for entry in self.games.log(self.id).entries if entry.undone]

    def __getitem__(self, player):
        return referee.find_player(self.state, player)


def random_move(state, dice, avoid=()):
    """One of the referee's options with its slots filled, or None if there is none."""
    options = [option for option in referee.options(state, None) if option.move["type"] not in avoid]
    if not options:
        return None
    # Picking the kind first keeps the many playable cards from crowding out the turn.
    kind = dice.choice(sorted({option.kind for option in options}))
    option = dice.choice([option for option in options if option.kind == kind])
    move = dict(option.move)
    for slot in option.slots:
        values = [choice.value for choice in slot.choices]
        if slot.many:
            picked = dice.choices(values, k=slot.least) if slot.repeats else dice.sample(values, slot.least)
            move[slot.field] = [*move.get(slot.field, ()), *picked]
        elif values:
            move[slot.field] = dice.choice(values)
    return move


def random_override(state, dice):
    return msgspec.to_builtins(
        dice.choice([by_hand, by_hand, seating, relative, relative, house_rules])(state, dice)
    )


def wild_game(games, seed, actions=120):
    """Also overrides, corrects corrections, replaces cards, and answers the replay's questions."""
    dice = random.Random(seed)
    stored = GameInStore(games, setup=any_game(seed))
    for _ in range(actions):
        roll, last = dice.random(), stored.view.seq
        line = dice.choice(stored.lines(10))
        try:
            if roll < 0.05:
                stored.undo(dice.choice((None, last - 3)))
            elif roll < 0.08:
                go_back_to(stored, line)
            elif roll < 0.16:
                stored.redo()
            elif roll < 0.23:
                seq = max(2, last - dice.randrange(12))
                correct_at_random(stored, dice, games.state(stored.id, seq - 1), seq)
            elif roll < 0.3:
                then = games.state(stored.id, max(1, line.place - dice.randrange(2)))
                correct_at_random(stored, dice, then, line.place, step=line.step)
            elif roll < 0.35:
                with suppress(Refused):
                    stored.send(random_override(stored.state, dice))
            elif not stored.state.over:
                games.move(stored.table, pick_move(stored.state, dice))
        except Conflict:
            assert stored.view.seq == last
    return stored


def go_back_to(stored, line):
    before = [one.step for one in stored.lines() if one.mark != "removed"]
    stored.games.undo_to_move(stored.table, line.step)
    assert [one.step for one in stored.lines() if one.mark != "removed"] == before[
        : before.index(line.step) + 1
    ]


def correct_at_random(stored, dice, then, seq, **edit):
    move = random_override(then, dice) if dice.random() < 0.2 else random_move(then, dice)
    edit |= {"insert": [move] if move and dice.random() < 0.7 else [], "drop": dice.random() < 0.5}
    edit["fit"] = bool(edit["insert"]) and not edit["drop"] and dice.random() < 0.5
    before, preview = stored.state, stored.preview(seq, **edit)
    if preview.question and preview.question.waiting.for_ == "gamble":
        edit["answers"] = [{"type": "pass", "all": True}]
        preview = stored.preview(seq, **edit)
    if preview.legal and not preview.question:
        assert preview.rules_changed == () and not any(fallen.rules_changed for fallen in preview.fallen)
        assert position(stored.amend(seq, **edit).state) == position(preview.as_claimed)
        assert position(stored.games.state(stored.id, stored.undo().seq)) == position(before)
        stored.redo()
