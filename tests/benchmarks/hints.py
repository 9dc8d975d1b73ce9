"""Checks hints and blame on half-solved positions, and prints their lengths and CPU times.

    python -m tests.benchmarks.hints [--count 100] [--size 10x10] [--no-sat] PUZZLE...

Each puzzle must have one solution. It is asked about with both kinds of mark, with lines alone,
with crosses alone, with marks scattered at random, and with one mark flipped. Exits with 1 if a
hint is wrong, not new or not proved, or if any mark but the flipped one is blamed.
"""

import argparse
import random
import sys
from collections import defaultdict
from statistics import median
from time import process_time

from attrs import evolve

from explainer import engine
from explainer.analysis import mistakes, solutions
from explainer.analysis.hints import hint
from explainer.cli.inputs import load_puzzles
from explainer.model.facts import Mark
from explainer.model.trace import every_step
from explainer.oracle.solutions import solutions_of
from explainer.oracle.verifying import StepChecker
from explainer.rulebook.book import shipped_rules


def half_solved(puzzle):
    """The first half of the marks, in the order in which a solve makes them."""
    gains = engine.reach(puzzle, shipped_rules()).gains("what-if")
    made = [mark for gain in gains for mark in gain.marks]
    return list(made)[: puzzle.grid.edge_count // 2]


def positions(puzzle, solution, chance):
    marks = half_solved(puzzle)
    scattered = chance.sample(solution, len(solution) // 2)
    yield "both", marks
    yield "lines", [mark for mark in marks if mark.line]
    yield "crosses", [mark for mark in marks if not mark.line]
    yield "scattered", scattered
    flipped = chance.choice(marks := marks or scattered)
    yield "flipped", [mark.flipped() if mark == flipped else mark for mark in marks]
    yield "guessed", [*marks, chance.choice([m for m in solution if m not in marks]).flipped()]


def fault_in(found, solution):
    puzzle, right = found.puzzle, set(solution)
    known = {*puzzle.clue_facts(), *puzzle.marks}
    if finding := next(StepChecker(puzzle.grid).faults(found.steps, known), None):
        return f"step {finding.step.id} is {finding.verdict}: {finding.reason}"
    if wrong := tuple(mark for mark in puzzle.marks if mark not in right):
        return None if found.mistakes == wrong else f"blamed {list(map(str, found.mistakes))}"
    if found.status != "hint":
        return None if found.status == "solved" else f"the status is {found.status}"
    if not set(found.new_marks) <= right - set(puzzle.marks):
        return "a mark is wrong or not new"
    kinds = {mark.line for mark in puzzle.marks} or {True, False}
    last = [fact for fact in found.steps[-1].conclusions if isinstance(fact, Mark)]
    return None if any(mark.line in kinds for mark in last) else "it ends in the wrong kind of mark"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--size", help="only puzzles of this size")
    parser.add_argument("--no-sat", action="store_true", help="count solutions as a browser does")
    options = parser.parse_args()
    if options.no_sat:
        solutions.has_sat_solver = lambda: False
    chance, faults = random.Random(1), 0
    puzzles = [
        evolve(puzzle, marks=())
        for puzzle in load_puzzles(options.sources).puzzles
        if options.size in (None, str(puzzle.grid))
    ]
    puzzles = chance.sample(puzzles, min(options.count, len(puzzles)))
    times, lengths = defaultdict(list), defaultdict(list)
    for puzzle in puzzles:
        (lines,) = solutions_of(puzzle).loops
        solution = [Mark(edge, edge in lines) for edge in puzzle.grid.edges()]
        start = process_time()
        mistakes.check_marks(puzzle)
        counting = process_time() - start
        for name, marks in positions(puzzle, solution, chance):
            start = process_time()
            found = hint(evolve(puzzle, marks=marks))
            times[name].append(process_time() - start + counting)
            lengths[name].append(sum(1 for _ in every_step(found.steps)))
            if fault := fault_in(found, solution):
                faults += 1
                print(f"{puzzle.id}, {name}: {fault}")
    print(f"{len(puzzles)} puzzles, {faults} faults. Times include counting the solutions.")
    for name, seconds in times.items():
        steps = sorted(lengths[name])
        print(
            f"{name:<10} median {median(seconds):.3f} s, worst {max(seconds):.2f} s; steps: median "
            f"{median(steps):g}, 9 in 10 within {steps[len(steps) * 9 // 10]}, most {steps[-1]}, "
            f"none in {steps.count(0)}"
        )
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
