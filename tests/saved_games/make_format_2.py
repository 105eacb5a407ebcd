"""Writes the saved games of format 2: python -m tests.saved_games.make_format_2

Run it only while that format is unreleased. After that the files are never made again, and this can go.
Each game holds something that format 1 could not. The numbers on its described cards are stand-ins.
"""

import json
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

from events import Games, Parties
from events.stores.sqlite import SqliteStore
from tests.saved_games.test_saved_games import party_summary, summary
from tests.support.ally_cards import RAGE, action, alcohol, anytime, debuff, fortitude, pay, totem
from tests.support.game_in_store import (
    HIT_BACK,
    HIT_DEIRDRE,
    ORDER,
    PROTECT,
    RESOLVE,
    SETTLE,
    GameInStore,
    as_move,
    claim,
    drink,
    order,
    play,
    quiet_turns,
    reveal,
)
from tests.support.tables import seated
from workers import Jobs, tasks

FOLDER = Path(__file__).parent / "format-2"
LATECOMER = {"type": "sit", "seat": {"name": "Cy", "character": "gog", "gold": 6}, "after": "fiona"}
ANY_DEBUFF = {"title": "Pick your poison", **action(debuff("chosen"))}


def debuff_to_choose(games):
    stored = GameInStore(games, "natyli", "zot", "fiona")
    stored.send(play("natyli", ANY_DEBUFF, "zot"))
    return stored


def debuff_chosen(games):
    stored = GameInStore(games, "natyli", "zot", "fiona", zot={"debuffs": ["pain_curse"]})
    hit = {"title": "Jab and hex", **action(fortitude("target", -1), debuff("chosen"))}
    stored.send(play("natyli", hit, "zot", debuffs=["mind_hex"]), SETTLE)
    return stored


def combo_with_a_chosen_debuff(games):
    totems = [totem("First Totem", "mind", "mind", debuff("chosen")), totem("Second Totem", "mind")]
    titles = [one["title"] for one in totems]
    stored = GameInStore(games, "halden", "natyli", "zot", cards=totems, halden={"totems": titles})
    combo = {"type": "combo", "player": "halden", "totems": titles, "targets": ["zot"]}
    stored.send(combo | {"debuffs": ["power_jinx"]})
    return stored


def per_malediction(games):
    stored = GameInStore(games, "marah", "zot", "fiona", zot={"maledictions": 2}, fiona={"maledictions": 1})
    effects = (
        fortitude("others", -1, per_malediction="own"),
        pay("target", "self", 1, per_malediction="target"),
    )
    stored.send(play("marah", {"title": "Pay for each", **action(*effects)}, "zot"))
    return stored


def marked_or_not(games):
    stored = GameInStore(games, "remy", "zot", "fiona")
    effects = fortitude("target", -1), fortitude("target", -2, only_if="marked")
    stored.send(play("remy", {"title": "Bite", **action(*effects)}, "zot"))
    return stored


def added_card(games):
    rage = {"title": RAGE, "effects": [fortitude("self", -1)]}
    stored = GameInStore(games, "fiona", "deirdre", "marah", cards=[rage], fiona={"maledictions": 1})
    stored.send(HIT_DEIRDRE | {"attach": [RAGE]}, RESOLVE, HIT_BACK)
    return stored


def ending_the_turn(games):
    stored = GameInStore(games)
    enough = {"title": "Enough!", **anytime({"do": "end_turn"})}
    stored.send(HIT_DEIRDRE, play("zot", enough), RESOLVE, {"type": "draw", "player": "deirdre"})
    stored.send(play("zot", "Enough!"))
    return stored


def against_the_drinker(games):
    stored = GameInStore(games, phase="drink")
    effects = [{"do": "alter_drink", "by": 1}, fortitude("drinker", -1)]
    nudge = play("zot", {"title": "Nudge", "type": "sometimes", "effects": effects})
    stored.send(drink("Wine"), nudge, RESOLVE, nudge)
    return stored


def called_for_by_a_card(games):
    stored = GameInStore(games, phase="drink")
    stored.send(drink("Round on the House!"), reveal("Wine"))
    return stored


def pot_claimed(games):
    stored = GameInStore(games, "fiona", "gerki", "zot")
    stored.send(play("fiona", "Gambling? I'm in!"), play("gerki", "I raise!"))
    stored.send(play("zot", "Winning Hand!"), {"type": "pass", "all": True})
    stored.send(play("gerki", "Um... I know you think you won, but..."), RESOLVE)
    return stored


def several_cards_described(games):
    stored = GameInStore(games, "natyli", "zot")
    cards = [{**ANY_DEBUFF, "title": title, "owner": "natyli"} for title in ("One", "Two")]
    stored.send({"type": "describe", "cards": cards})
    return stored


def corrected_and_gone_back(games):
    """A dispute that found its own place, a correction that put a player out, and an undo that kept both."""
    stored = GameInStore(games, deirdre={"fortitude": 4})
    stored.send(HIT_DEIRDRE, ORDER, drink("Wine"))
    stored.send(order("deirdre", "zot"), drink("Water", "deirdre"))
    stored.send(*quiet_turns(("zot", "deirdre"), ("fiona", "zot")))
    on_the_spot = SimpleNamespace(submit=lambda game, name: tasks.perform(games.store, game, name))
    dispute = Jobs(games, on_the_spot).open_dispute(stored.table, claim(2, PROTECT, step="#2", fit=True))
    games.accept(stored.table, dispute.id)
    stored.amend(6, drink("Dragon Breath Ale", "deirdre"), step="#6", drop=True)
    games.undo_to_move(stored.table, "#9")
    return stored


def gold_kept_in_a_combo(games):
    gain = totem("In", "mind", "mind", {"do": "gain_gold", "who": "all", "amount": 1})
    loss = totem("Out", "mind", "mind", pay("others", "self", 1), {"do": "manual"})
    totems = [gain, loss, totem("End", "mind")]
    titles = [one["title"] for one in totems]
    stored = GameInStore(games, "halden", "zot", cards=totems, halden={"totems": titles})
    stored.send({"type": "combo", "player": "halden", "totems": titles}, RESOLVE)
    return stored


def in_the_middle_of_a_card(games):
    """It has taken Gold and Fortitude, and stops for a rune and a Drink before it starts a Round."""
    stored = GameInStore(games, "melvyn", "zot", "fiona")
    effects = (
        pay("target", "self", 1),
        fortitude("target", -1),
        fortitude("responders", -1),
        {"do": "reveal", "who": "self", "what": "rune"},
        {"do": "drink", "who": "self", "source": "deck", "chasers": False},
        {"do": "start_round", "no_leaving": True},
        {"do": "manual"},
    )
    card = {"title": "All at once", "cannot_be": ["reduced"], **action(*effects)}
    stored.send(
        play("melvyn", card, "zot"), RESOLVE, reveal("fire", "melvyn"), reveal("Wine", "melvyn"), SETTLE
    )
    return stored


def declined_and_collecting(games):
    stored = GameInStore(games, fiona={"alcohol": 19})
    effects = {"do": "offer", "who": "others"}, alcohol("self", 1), {"do": "collect_if_awake", "amount": 1}
    stored.send(play("fiona", {"title": "Dare", **action(*effects)}), RESOLVE)
    for _ in ("deirdre", "zot"):
        stored.send({"type": "choose", "player": stored.view.waiting.player, "option": "no"})
    return stored


def late_for_a_contest(games):
    stored = GameInStore(games, "fiona", "zot", phase="drink")
    stored.send(drink("Drinking Contest!"), reveal("Wine"), LATECOMER)
    return stored


def seated_and_renamed(games):
    """Both are undone and redone, and then the latecomer is corrected to another character."""
    stored = GameInStore(games, "fiona", "zot")
    stored.send(LATECOMER, {"type": "rename", "player": "fiona", "name": "Ana"}, order("Ana", "cy"))
    stored.undo(1)
    stored.redo()
    cards = [{**ANY_DEBUFF, "owner": "natyli"}]
    stored.amend(2, {"type": "sit", "seat": {"name": "Cy", "character": "natyli"}, "cards": cards}, drop=True)
    return stored


def played_by_effect(games):
    stored = GameInStore(games, "melvyn", "zot", "fiona")
    stored.send({"type": "house_rules", "set": {"track_drink_piles": False, "assume_passes": True}})
    shield = {"by_effect": True, **action(fortitude("target", -2), {"do": "stay", "amount": 1})}
    stored.send(play("melvyn", shield, "zot"), drink("Wine", "melvyn"), play("zot", "Gambling? I'm in!"))
    stored.send(play("melvyn", {"by_effect": True, "type": "cheating", "effects": []}))
    return stored


def keeping_score(games):
    """The switch is undone and redone, and it stops at a last chance with Gold in the pot."""
    stored = GameInStore(games, "halden", "natyli", "zot", zot={"alcohol": 17})
    stored.send({"type": "house_rules", "set": {"keep_score": True}})
    stored.undo()
    stored.redo()
    gains = {"debuffs": ["pain_curse"], "in_play": ["Shield"]}
    stored.send({"type": "adjust", "player": "zot", "by": {"gold": 1}, "gains": gains})
    totems = {"player": "halden", "by": {"gold": -1}, "gains": {"totems": [None, "Raging Totem"]}}
    stored.send({"type": "change", "changes": [totems], "pot": 1})
    stored.send({"type": "change", "player": "zot", "by": {"fortitude": -3}})
    return stored


def party_log(games):
    """Every kind of entry, and every field. Gives the entries, and what they fold to."""
    parties = Parties(games)
    made = parties.create("Thursday")
    host = parties.authenticate(made.id, made.token)
    jab, poke = (
        {"title": title, "owner": "halden", **action(fortitude("target", -1))} for title in ("Jab", "Poke")
    )
    parties.change_cards(host, [jab, poke])
    parties.rename(host, "Thursday’s table")
    removal = parties.change_cards(host, [], ["halden/poke"])
    parties.undo(host, removal.seq)
    created = parties.start_game(host, seated(["halden", "zot"]))
    table = games.authenticate(created.id, created.token)
    games.move(table, as_move({"type": "describe", "card": jab | action(fortitude("target", -2))}))
    parties.rematch(table)
    parties.change_cards(host, [], ["halden/poke"])
    return games.store.read(made.id, 1, 100), party_summary(parties, made.id)


GAMES = (
    debuff_to_choose,
    debuff_chosen,
    combo_with_a_chosen_debuff,
    per_malediction,
    marked_or_not,
    added_card,
    ending_the_turn,
    against_the_drinker,
    called_for_by_a_card,
    pot_claimed,
    several_cards_described,
    corrected_and_gone_back,
    gold_kept_in_a_combo,
    in_the_middle_of_a_card,
    declined_and_collecting,
    late_for_a_contest,
    seated_and_renamed,
    played_by_effect,
    keeping_score,
)


def main():
    FOLDER.mkdir(exist_ok=True)
    lines = []
    with closing(SqliteStore(None)) as store:
        games = Games(store)
        for make in GAMES:
            name, stored = make.__name__.replace("_", "-"), make(games)
            (FOLDER / f"{name}.json").write_bytes(games.export(stored.id))
            lines.append(f'"{name}": {json.dumps(summary(stored.view), ensure_ascii=False)}')
        entries, party = party_log(games)
    (FOLDER / "party.jsonl").write_bytes(b"".join(entry + b"\n" for entry in entries))
    lines.append(f'"party": {json.dumps(party, ensure_ascii=False)}')
    FOLDER.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
