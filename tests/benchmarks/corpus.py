"""Solves whole corpora, checks every answer, and prints the figures of docs/benchmarks.md.

    python -m tests.benchmarks.corpus CORPUS... [--jobs N] [--every N]

A corpus is JSON Lines: `clues`, and where known `inside` (a 1 for each cell inside the published
loop) or `solutions` (`none` or `several`). `3x3` stands for every puzzle of that grid. Exits with
1 if an answer is wrong, a trace up to 10x10 fails `verify`, or a trace keeps an unused note.
"""

import argparse
import json
import resource
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from time import process_time

from attrs import frozen

from explainer import Grid, Puzzle, moves_of, shipped_rules, solve, verify
from explainer.analysis.batches import in_order
from explainer.analysis.counting.puzzles import each_puzzle
from explainer.model.facts import is_note
from explainer.model.tiers import LOOP, WHAT_IF, height
from explainer.model.trace import every_step

STATUS = {"one": "solved", "none": "unsolvable", "several": "ambiguous"}
MOST_VERIFIED = 100


@frozen
class Result:
    id: str
    puzzle: Puzzle
    faults: list[str]
    is_direct: bool
    what_ifs: list[int]
    moves: int
    rules: set[str]
    seconds: float
    megabytes: int


def entries_of(name):
    if name != "3x3":
        return [json.loads(line) for line in Path(name).read_text().splitlines()]
    return [
        {"id": "/".join(puzzle.clues), "clues": puzzle.clues, "lines": loop.edges}
        for puzzle, loop in each_puzzle(Grid(3, 3))
    ]


def published_lines(entry, grid):
    if "inside" not in entry:
        return entry.get("lines")
    inside = [cell for cell in grid.cells() if entry["inside"][cell.row - 1][cell.col - 1] == "1"]
    sides = Counter(side for cell in inside for side in cell.sides)
    return {edge for edge, times in sides.items() if times == 1}


def has_unused_note(steps):
    cited = set()
    for step in reversed(steps):
        if not cited.issuperset(filter(is_note, step.conclusions)):
            return True
        if any(has_unused_note(case.steps) for case in step.cases):
            return True
        cited.update(step.premises)
    return False


def measure(entry):
    puzzle, start = Puzzle(entry["clues"]), process_time()
    trace = solve(puzzle)
    seconds = process_time() - start
    lines = published_lines(entry, puzzle.grid)
    is_verified = puzzle.rows * puzzle.cols <= MOST_VERIFIED and "lines" not in entry
    faults = {
        trace.status: trace.status != STATUS[entry.get("solutions", "one")],
        "not the published loop": lines is not None and trace.lines() != lines,
        "fails verify": is_verified and verify(trace).verdict != "valid",
        "unused note": has_unused_note(trace.steps),
    }
    is_solved = trace.status == "solved"
    return Result(
        id=entry["id"],
        puzzle=puzzle,
        faults=[fault for fault, found in faults.items() if found],
        is_direct=is_solved and height(trace.tier) <= height(LOOP),
        what_ifs=[step.inner_step_count for step in trace.steps if step.cases],
        moves=len(moves_of(trace)),
        rules={step.rule for step in every_step(trace.steps) if is_solved},
        seconds=seconds,
        megabytes=resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
    )


def fires_as_first_what_if(rule, puzzles):
    before = [r.id for r in shipped_rules() if r.tier == WHAT_IF and r.order < rule.order]
    traces = (solve(puzzle, without=before) for puzzle in puzzles)
    return any(t.status == "solved" and rule.id in {s.rule for s in t.steps} for t in traces)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def row_of(name, results):
    direct = sum(result.is_direct for result in results)
    longest = [max(result.what_ifs) for result in results if result.what_ifs]
    moves = [result.moves for result in results if result.puzzle.grid == Grid(7, 7)]
    slowest = max(results, key=lambda result: result.seconds)
    return [
        Path(name).stem,
        f"{sum(not result.faults for result in results):,} of {len(results):,}",
        f"{direct / len(results):.1%}",
        f"{median(longest):g}; {percentile(longest, 0.95)}" if longest else "",
        f"{sum(sum(result.what_ifs) for result in results):,}",
        f"{median(moves):g}" if moves else "",
        f"{slowest.seconds:.1f} s ({slowest.id})",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--every", type=int, default=1, help="take every Nth puzzle")
    options = parser.parse_args()
    print(
        "| Source | Right | No what-if | Longest what-if: median; 95th percentile "
        f"| Steps in what-ifs | Moves in a 7x7 | Slowest |\n{'|---' * 7}|"
    )
    everything = []
    for name in options.corpora:
        results = list(in_order(measure, entries_of(name)[:: options.every], jobs=options.jobs))
        print(f"| {' | '.join(row_of(name, results))} |", flush=True)
        everything += results
    fired = set().union(*(result.rules for result in everything))
    print(f"\n{len(fired)} of {len(shipped_rules())} rules fired in a solved puzzle.")
    hard = sorted((r.puzzle for r in everything if r.what_ifs), key=lambda p: p.rows * p.cols)
    for rule in shipped_rules():
        if rule.id not in fired:
            is_shadowed = height(rule.tier) > height(LOOP) and fires_as_first_what_if(
                rule, hard[:20]
            )
            print(f"{rule.id} did not{', but does as the first what-if' * is_shadowed}.")
    print(f"Most memory in one process: {max(result.megabytes for result in everything)} MB")
    wrong = [result for result in everything if result.faults]
    for result in wrong:
        print(f"{result.id}: {', '.join(result.faults)}")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
