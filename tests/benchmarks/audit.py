"""How well difficulty agrees with labels, and what an audit costs in solves.

python -m tests.benchmarks.audit labels PUZZLES...
python -m tests.benchmarks.audit cost PUZZLES... [--every N]
python -m tests.benchmarks.audit learning PUZZLES... [--label L] [--every N]

`labels` takes the pairs of puzzles of one size with different labels, in each file, and gives the
share that difficulty ranks the same way; a tie is half. `cost` gives the median, over the 10x10s,
of an audit's CPU time divided by a solve's, and exits with 1 if that is above 10.
`learning` gives the order of learning for the puzzles up to 15x15, and its cost beside the audits'.
"""

import argparse
import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from statistics import median
from time import process_time

from explainer import Grid, audit, read_all, shipped_rules, solve
from explainer.analysis.auditing import grade_of
from explainer.analysis.auditing.learning import learning_of

LABELS = ("easy", "normal", "medium", "intermediate", "tricky", "tough", "hard")
MOST_SOLVES = 10


def agreement(graded):
    """Of (size, place of the label, difficulty): the share, and the number of pairs."""
    by_size = defaultdict(list)
    for size, *rest in graded:
        by_size[size].append(rest)
    scores = [
        (first < second) + (first <= second)
        for group in by_size.values()
        for (easier, first), (harder, second) in combinations(sorted(group), 2)
        if easier != harder
    ]
    return sum(scores) / 2 / max(len(scores), 1), len(scores)


def labels(puzzles):
    book = shipped_rules()
    labelled = [puzzle for puzzle in puzzles if puzzle.label in LABELS]
    graded = [(p.grid, LABELS.index(p.label), grade_of(p, book).difficulty) for p in labelled]
    share, pairs = agreement(graded)
    halves = " and ".join(f"{agreement(graded[n::2])[0]:.1%}" for n in (0, 1))
    return f"{share:.2%} of {pairs:,} pairs, {len(graded):,} puzzles (alternate halves: {halves})"


def cpu_time(job, puzzle):
    start = process_time()
    job(puzzle)
    return process_time() - start


def costs(puzzles):
    """Each puzzle is solved once beforehand, so that neither time includes compiling the rules."""
    for puzzle in puzzles:
        solve(puzzle)
        seconds = cpu_time(audit, puzzle)
        yield seconds / cpu_time(solve, puzzle), seconds


def learning(puzzles):
    start = process_time()
    audits = list(map(audit, puzzles))
    middle = process_time()
    found = learning_of(audits, shipped_rules())
    share = (process_time() - middle) / (middle - start)
    curve = ", ".join(f"{each.technique.id} {each.finished}" for each in found.order)
    return f"{found.puzzles} puzzles, {share:.0%} of the audits' time: {curve}"


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("measure", choices=["labels", "cost", "learning"])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--label")
    options, slow = parser.parse_args(), False
    for path in options.files:
        puzzles = read_all(path)
        if options.measure == "labels":
            print(f"{path.name}: {labels(puzzles[:: options.every])}", flush=True)
        elif options.measure == "learning":
            chosen = [
                p for p in puzzles if options.label in (None, p.label) and p.rows * p.cols <= 225
            ]
            print(f"{path.name}: {learning(chosen[:: options.every])}")
        elif sample := [p for p in puzzles if p.grid == Grid(10, 10)][:: options.every]:
            ratio, seconds = map(median, zip(*costs(sample), strict=True))
            slow |= ratio > MOST_SOLVES
            print(f"{path.name}: {ratio:.1f} solves, {seconds:.2f} s ({len(sample)} puzzles)")
    return int(slow)


if __name__ == "__main__":
    sys.exit(main())
