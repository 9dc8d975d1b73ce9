import gc

import pytest

from explainer.analysis import solutions
from explainer.analysis.counting.solutions import FrontierCounter
from explainer.oracle.solutions import Solutions

# As the command does: solving makes many objects and few cycles.
gc.set_threshold(100_000)


@pytest.fixture
def uncountable(monkeypatch):
    """As on a large, open grid with no SAT solver."""
    monkeypatch.setattr(solutions, "has_sat_solver", lambda: False)
    monkeypatch.setattr(FrontierCounter, "solutions", lambda *_, **__: Solutions("undecided"))
