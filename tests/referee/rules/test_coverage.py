import subprocess
import sys

from tests.support.checkout import ROOT


def test_every_rule_has_a_test_or_a_reason_and_the_coverage_page_says_so():
    command = [sys.executable, "scripts/coverage_page.py", "--check"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
