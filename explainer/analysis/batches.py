"""Many puzzles at once: results in input order, with only a few in memory at a time."""

from __future__ import annotations

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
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
