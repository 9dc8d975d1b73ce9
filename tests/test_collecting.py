import gc

import pytest

from explainer import Puzzle, solve
from explainer.collecting import collecting_seldom


@pytest.mark.parametrize(("own", "within"), [(700, 100_000), (0, 0), (500_000, 500_000)])
def test_a_callers_setting_of_the_collector_is_put_back(own, within):
    usual = gc.get_threshold()
    gc.set_threshold(own, 7, 9)
    try:
        solve(Puzzle(["33"]))
        with collecting_seldom():
            assert gc.get_threshold()[0] == within
        with pytest.raises(KeyError), collecting_seldom():
            raise KeyError
        assert gc.get_threshold() == (own, 7, 9)
    finally:
        gc.set_threshold(*usual)
