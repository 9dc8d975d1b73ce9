"""Many puzzles at once: results in input order, with only a few in memory at a time."""

from __future__ import annotations

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Result = TypeVar("Result")

# Enough work in hand that one slow item does not leave the other workers idle.
AHEAD_PER_JOB = 16


def in_order(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    jobs: int = 1,
    executor: Executor | None = None,
) -> Iterator[Result]:
    """`work` on each item. With an executor, `jobs` says how many workers to keep busy."""
    if executor is not None:
        yield from _streamed(work, items, executor, AHEAD_PER_JOB * jobs)
    elif jobs == 1:
        yield from map(work, items)
    else:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        others = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(jobs, initializer=_leave_interrupts_to_parent)
        try:
            yield from _streamed(work, items, pool, AHEAD_PER_JOB * jobs)
        except BaseException:
            # Without this, Ctrl-C would wait for the puzzles under way.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise
        finally:
            pool.shutdown()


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
    work: Callable[[Item], Result], items: Iterable[Item], executor: Executor, ahead: int
) -> Iterator[Result]:
    pending: deque[Future[Result]] = deque()
    for item in items:
        pending.append(executor.submit(work, item))
        if len(pending) >= ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
