"""The benchmark still runs. Its figures are not looked at, and its references are not installed."""

import subprocess
import sys

from tests.support.checkout import ROOT
from tests.support.live_server import clean_environment


def test_it_prints_a_table():
    command = [sys.executable, "-m", "benchmarks.speed", "--quick", "--store", "sqlite"]
    command += [f"--only={name}" for name in ("latency", "length", "asking", "idle_streams")]
    run = subprocess.run(command, cwd=ROOT, env=clean_environment(), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert run.stdout.count("| ≤ ") == 8
    assert "a move until another phone sees it, to the floor" in run.stdout


def test_it_runs_two_web_processes():
    command = [sys.executable, "-m", "benchmarks.speed", "--quick", "--store=redis", "--only=two_processes"]
    run = subprocess.run(command, cwd=ROOT, env=clean_environment(), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "with two gunicorn processes" in run.stdout


def test_every_route_has_a_worst_request_that_gets_the_answer_it_is_meant_to():
    command = [sys.executable, "-m", "benchmarks.fairness", "--quick"]
    run = subprocess.run(command, cwd=ROOT, env=clean_environment(), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "The longest wait was" in run.stdout
