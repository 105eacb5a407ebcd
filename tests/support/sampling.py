import pytest


def first_few(count, cases):
    """All the cases, of which `scripts/test --quick` runs only so many."""
    return [
        pytest.param(case, marks=pytest.mark.slow if at >= count else ()) for at, case in enumerate(cases)
    ]
