from pathlib import Path

import pytest
import yaml

from benchmarks.questions import Question, asked

EXAMPLES = yaml.safe_load(Path(__file__).with_name("rulebook_examples.yaml").read_text(encoding="utf-8"))


def ways_of_asking():
    for example in EXAMPLES:
        shared = {key: example[key] for key in ("expect", "verdict") if key in example}
        for way in example["asks"]:
            question = Question(**shared | ({"ask": way} if isinstance(way, str) else way))
            yield pytest.param(question, example["rule"], id=question.ask[:60])


@pytest.mark.parametrize(("question", "rule_id"), list(ways_of_asking()))
def test_a_worked_example_comes_out_as_in_its_rulebook(question, rule_id):
    answer = asked(question)
    first = answer.replies[0]
    assert rule_id in first.rules
    assert question.verdict in (None, first.verdict)
    assert question.expect is None or (answer.is_right() and first.sure), first.text
