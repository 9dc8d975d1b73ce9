"""Many puzzles at once: results in input order, with only a few in memory at a time."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")

# Enough work in hand that one slow item does not leave the other workers idle.
AHEAD_PER_JOB = 16
_MOST_ON_WINDOWS = 61
_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGHUP", "SIGTERM")]
# One for each pool that is running.
_stops: set[Callable[[], None]] = set()


def in_order(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Iterator[Result]:
    """`work` on each item. With an executor, `jobs` says how many workers to keep busy."""
    if executor is not None:
        yield from _streamed(lambda item: executor.submit(work, item), items, AHEAD_PER_JOB * jobs)
    elif jobs == 1:
        yield from map(work, items)
    else:
        with _pool(jobs) as pool:
            yield from _streamed(
                partial(_submit_undisturbed, pool, work), items, AHEAD_PER_JOB * jobs
            )


def stop_workers() -> None:
    """End every batch that was left half read. Python would wait for its work at exit."""
    for stop in tuple(_stops):
        stop()


def in_order_despite_failures(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    failed: Callable[[Item, Exception], Result],
    *,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Iterator[Result]:
    """An item that raises an error, or kills its worker, gets `failed` for its result."""
    guarded = partial(_guarded, work, failed)
    source, waiting = iter(items), deque[Item]()
    unreadable: list[Exception] = []

    def unanswered() -> Iterator[Item]:
        yield from tuple(waiting)
        try:
            for item in source:
                waiting.append(item)
                yield item
        except Exception as error:
            unreadable.append(error)

    while True:
        try:
            for result in in_order(guarded, unanswered(), jobs=jobs, executor=executor):
                waiting.popleft()
                yield result
            break
        except Exception:
            if not waiting:
                raise
        # A dying worker takes its whole pool along, so an item is blamed only if it fails alone.
        suspect = waiting.popleft()
        try:
            (result,) = in_order(guarded, [suspect], jobs=min(jobs, 2), executor=executor)
        except Exception as error:
            result = failed(suspect, error)
        yield result
    if unreadable:
        raise unreadable[0]


def _guarded(
    work: Callable[[Item], Result], failed: Callable[[Item, Exception], Result], item: Item
) -> Result:
    try:
        return work(item)
    except Exception as error:
        return failed(item, error)


def _streamed(
    submit: Callable[[Item], Future[Result]], items: Iterable[Item], ahead: int
) -> Iterator[Result]:
    pending: deque[Future[Result]] = deque()
    for item in items:
        pending.append(submit(item))
        if len(pending) >= ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


@contextmanager
def _pool(jobs: int) -> Iterator[Executor]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    workers = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(workers, initializer=_follow_parent)
    results: Any = pool._result_queue

    def stop() -> None:
        if stop in _stops:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            # The pool would wait for ever for the rest of a result that was being sent.
            results._writer.close()
            pool.shutdown()
            _stops.remove(stop)

    _stops.add(stop)
    try:
        yield pool
        pool.shutdown()
        _stops.remove(stop)
    finally:
        stop()


def _submit_undisturbed(
    pool: Executor, work: Callable[[Item], Result], item: Item
) -> Future[Result]:
    """This may start workers, and Python drops what a signal raises during a fork."""
    try:
        _hold_signals(True)
        return pool.submit(work, item)
    finally:
        _hold_signals(False)


def _hold_signals(hold: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if hold else signal.SIG_UNBLOCK, _SIGNALS)


def _follow_parent() -> None:
    """A worker leaves the terminal's signals to its parent, and never outlives it."""
    import multiprocessing

    for each in _SIGNALS:
        signal.signal(each, signal.SIG_DFL if each == signal.SIGTERM else signal.SIG_IGN)
    _hold_signals(False)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
