"""What `--assume-unique` changes: its answers, how far it gets, and the length of walkthroughs.

    python -m tests.benchmarks.uniqueness CORPUS... [--jobs N] [--every N]

Corpora are as for `corpus`. Exits with 1 if a puzzle ends otherwise than it should, or a trace up
to 10x10 that cites `unique` fails `verify`. Walkthroughs are planned for a fifth of the 10x10s.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from explainer import Grid, Puzzle, engine, shipped_rules, solve, verify, walkthrough
from explainer.analysis.batches import in_order
from explainer.model.tiers import LOOP, height
from explainer.model.trace import assumptions_of, every_step
from tests.benchmarks.corpus import MOST_VERIFIED, STATUS, entries_of, published_lines

PLANNED, PLANNED_EVERY = Grid(10, 10), 5


def hard_steps(trace):
    return sum(step.tier not in ("basics", "patterns") for step in every_step(trace.steps))


def measure(numbered):
    number, entry = numbered
    puzzle, book = Puzzle(entry["clues"]), shipped_rules().without_last_resorts()
    trace = solve(puzzle, assume_unique=True)
    tally = Counter({step.rule for step in every_step(trace.steps) if step.twins})
    is_right = trace.status == STATUS[entry.get("solutions", "one")]
    if trace.status == "solved":
        is_right &= trace.lines() == (published_lines(entry, puzzle.grid) or solve(puzzle).lines())
    if assumptions_of(trace.steps) and "lines" not in entry:
        is_right &= puzzle.rows * puzzle.cols > MOST_VERIFIED or verify(trace).verdict == "valid"
    if trace.status == "solved" and (tally or height(trace.tier) >= height(LOOP)):
        plain = engine.reach(puzzle, book).to("loop")
        if not plain.is_solved:
            helped = engine.reach(puzzle, book.assuming_unique()).to("loop")
            tally["need a what-if or a last resort"] = 1
            tally["get further"] = helped.undecided < plain.undecided
            tally["are finished"] = helped.is_solved
        elif tally and puzzle.grid == PLANNED and not number % PLANNED_EVERY:
            tally["10x10s with no what-if that use it"] = 1
            tally["their hard steps without"] = hard_steps(walkthrough(puzzle))
            planned = walkthrough(puzzle, log=trace, assume_unique=True)
            tally["their hard steps with"] = hard_steps(planned)
    return tally, None if is_right else entry["id"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--every", type=int, default=1, help="take every Nth puzzle")
    options, wrong = parser.parse_args(), []
    for name in options.corpora:
        entries = enumerate(entries_of(name)[:: options.every])
        results = list(in_order(measure, entries, jobs=options.jobs))
        wrong += (faults := [fault for _, fault in results if fault])
        total = sum((tally for tally, _ in results), Counter())
        print(f"{Path(name).stem}: {len(results):,} puzzles, {len(faults)} wrong", flush=True)
        print(
            *(f"  {key}: {count:,}" for key, count in sorted(total.items())), sep="\n", flush=True
        )
    return f"wrong: {', '.join(wrong)}" if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
