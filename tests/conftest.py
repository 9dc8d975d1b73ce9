from collections import Counter

import pytest

from explainer.analysis import mistakes, solutions
from explainer.analysis.counting.solutions import FrontierCounter
from explainer.collecting import collect_seldom
from explainer.oracle.solutions import Solutions
from tests.sizes import IS_THOROUGH

collect_seldom()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A file's tests share a worker, and so its fixtures. The slowest files go first."""
    cases, kept, left_out = Counter(), [], []
    for item in items:
        cases[item.function] += 1
        marker = None if IS_THOROUGH else item.get_closest_marker("thorough")
        is_out = marker and cases[item.function] > marker.kwargs.get("after", 0)
        (left_out if is_out else kept).append(item)
        item.add_marker(pytest.mark.xdist_group(_group(item)))
    config.hook.pytest_deselected(items=left_out)
    items[:] = sorted(kept, key=lambda it: (_group(it) != "real-site", "browser" not in _group(it)))


def _group(item):
    return "real-site" if "real_site" in item.fixturenames else item.module.__name__


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_users_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("platformdirs.user_cache_path", lambda _: tmp_path_factory.mktemp("cache"))
        yield


@pytest.fixture
def uncountable(monkeypatch):
    """As on a large, open grid with no SAT solver."""
    monkeypatch.setattr(solutions, "has_sat_solver", lambda: False)
    monkeypatch.setattr(FrontierCounter, "solutions", lambda *_, **__: Solutions("undecided"))
    mistakes._known.cache_clear()
    yield
    mistakes._known.cache_clear()
