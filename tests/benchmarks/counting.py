"""CPU time of the counts. Exits with 1 if one is slower than its target.

python -m tests.benchmarks.counting [PUZZLE...]

Given puzzles, it also counts their solutions and reports how many were within the budget.
"""

import sys
from collections import Counter
from statistics import median
from time import process_time

from explainer.analysis.counting.limits import OutOfReachError
from explainer.analysis.counting.loops import count_loops, count_loops_by_area
from explainer.analysis.counting.puzzles import count_puzzles
from explainer.analysis.counting.solutions import count_solutions
from explainer.cli.inputs import load_puzzles
from explainer.model.geometry import Grid

JOBS = [
    ("loops 10x10", 10, lambda: count_loops(Grid(10, 10))),
    ("loops 10x10 --by-area", 10, lambda: sum(count_loops_by_area(Grid(10, 10)).values())),
    ("puzzles 4x4", 60, lambda: count_puzzles(Grid(4, 4)).count),
]


def timed(job, *arguments):
    start = process_time()
    return job(*arguments), process_time() - start


def verdict(puzzle):
    try:
        return ("none", "one", "several")[min(count_solutions(puzzle), 2)]
    except OutOfReachError:
        return "out of reach"


def main(sources):
    slow = False
    for name, target, job in JOBS:
        count, seconds = timed(job)
        slow |= seconds > target
        print(f"{name:<22}{seconds:6.2f} s (target {target} s)  {count:,}")
    if puzzles := load_puzzles(sources).puzzles:
        verdicts, times = zip(*(timed(verdict, puzzle) for puzzle in puzzles), strict=True)
        tally = ", ".join(f"{name} {count}" for name, count in Counter(verdicts).most_common())
        print(f"solutions: {tally}; median {median(times):.3f} s, worst {max(times):.1f} s")
    return int(slow)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
