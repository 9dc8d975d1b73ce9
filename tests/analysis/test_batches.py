import itertools
import multiprocessing
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from explainer.analysis.batches import (
    AHEAD_PER_JOB,
    in_order,
    in_order_despite_failures,
    stop_workers,
)


def fussy(number):
    if number == 3:
        os._exit(1)
    return 12 // number


def excuse(number, error):
    return type(error).__name__


def test_only_a_few_items_are_taken_ahead():
    numbers = itertools.count()
    with ThreadPoolExecutor(2) as executor:
        assert next(in_order(str, numbers, executor=executor)) == "0"
    assert next(numbers) == AHEAD_PER_JOB


def test_a_worker_that_dies_costs_only_its_own_item():
    results = list(in_order_despite_failures(fussy, [1, 0, 2, 3, 4, 6], excuse, jobs=2))
    assert results == [12, "ZeroDivisionError", 6, "BrokenProcessPool", 3, 2]


def test_an_error_in_reading_the_items_is_raised_after_their_results():
    with ThreadPoolExecutor(2) as executor:
        results = in_order_despite_failures(fussy, map(int, "12x"), excuse, executor=executor)
        assert [next(results), next(results)] == [12, 6]
        with pytest.raises(ValueError, match="'x'"):
            next(results)


def test_a_batch_left_half_read_can_be_stopped_while_results_are_being_sent():
    others = set(multiprocessing.active_children())
    for _ in range(5):
        results = in_order(bytes, itertools.repeat(3_000_000), jobs=2)
        next(results)
        stop_workers()
        assert set(multiprocessing.active_children()) == others
