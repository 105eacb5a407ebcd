import re
from pathlib import Path

import referee
from referee.rules import rule

RULE_ID = re.compile(r"\b(?!UTF-|SHA-)[A-Z]+-\d+\b")


def test_every_rule_id_in_the_source_and_the_data_exists():
    package = Path(referee.__file__).parent
    cited = {
        (id_, path.name)
        for path in (*package.rglob("*.py"), *package.rglob("*.yaml"))
        for id_ in RULE_ID.findall(path.read_text(encoding="utf-8"))
    }
    assert ("TOTEM-6", "halden.py") in cited
    assert sorted(pair for pair in cited if rule(pair[0]) is None) == []
