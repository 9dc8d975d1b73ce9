import pytest

from explainer.analysis import solutions
from explainer.analysis.counting.solutions import FrontierCounter
from explainer.oracle.solutions import Solutions


@pytest.fixture
def uncountable(monkeypatch):
    """As on a large, open grid with no SAT solver."""
    monkeypatch.setattr(solutions, "has_sat_solver", lambda: False)
    monkeypatch.setattr(FrontierCounter, "solutions", lambda *_, **__: Solutions("undecided"))
