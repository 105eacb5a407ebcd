from tests.support.game_in_store import HIT_DEIRDRE, HIT_HARDER, SETTLE, GameInStore, drink, order, play
from workers.recap import recap_of


def story(stored):
    return recap_of(stored.games.journal, stored.id, stored.view.seq).story


def test_the_story_of_a_night_follows_the_game_as_it_stands(games):
    stored = GameInStore(games, "fiona", "deirdre", deirdre={"fortitude": 7})
    assert story(stored) == ("It is turn 1, with 2 players still in.",)
    stored.send(HIT_HARDER, order("fiona", "deirdre"), drink("Light Ale"))
    stored.send(play("deirdre", "Gambling? I'm in!"), {"type": "pass", "all": True})
    stored.send(order("deirdre", "fiona"), drink("Wine", "deirdre"), HIT_DEIRDRE, SETTLE)
    assert story(stored) == (
        "Fiona wins, in turn 3.",
        f"The hardest blow: Deirdre lost 3 Fortitude in turn 1, to Fiona's “{HIT_HARDER['card']}”",
        "The stiffest drink: Deirdre took 2 Alcohol in turn 2, from Wine.",
        "Fiona had it in for Deirdre: 2 hits, for 5 Fortitude.",
        "Deirdre took the biggest pot, 2 Gold, in turn 2.",
        "Deirdre passed out in turn 3.",
    )
    stored.undo()
    assert story(stored)[0] == "It is turn 3, with 2 players still in."
