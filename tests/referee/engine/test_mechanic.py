from dataclasses import fields

import pytest

from api.openapi.components import field_docs
from referee.base_game.stack import negate_ignore
from referee.cards import effects
from referee.engine.mechanic import Mechanic, join
from tests.support.checkout import ROOT


def test_two_mechanics_cannot_claim_one_key():
    rival = Mechanic(effects={effects.Negate: lambda table, frame, reached: None})
    with pytest.raises(ValueError, match=r"two mechanics claim .*Negate.* in `effects`"):
        join(negate_ignore.MECHANIC, rival)


def test_hooks_run_in_the_order_in_which_they_were_joined():
    assert join(Mechanic(after_loss=(min,)), Mechanic(), Mechanic(after_loss=(max,))).after_loss == (min, max)


def test_each_hook_says_what_it_is_for():
    assert field_docs(Mechanic).keys() == {hook.name for hook in fields(Mechanic)}


@pytest.mark.parametrize("word", ["natyli", "pain_curse", "mind_hex", "power_jinx", "debuff_"])
def test_the_base_rules_know_nothing_of_natyli(word):
    folders = (ROOT / "referee" / name for name in ("engine", "base_game", "decider"))
    files = [path for folder in folders for path in folder.rglob("*.py")]
    assert len(files) > 40
    assert [path.name for path in files if word in path.read_text(encoding="utf-8").lower()] == []
