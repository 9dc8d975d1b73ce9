"""Walkthroughs against the logs of `solve`: hard steps, words, what-ifs and time.

    python -m tests.benchmarks.planning FILE [--size 10x10 | --what-ifs] [--every N] [--jobs N]
                                             [--released DIR]

DIR is a checkout of an earlier release, whose `solve` is then run beside each walkthrough.
Exits with 1 if a walkthrough ends otherwise than the log, or one up to 10x10 fails `verify`.
"""

import argparse
import re
import sys
from functools import partial
from statistics import median, quantiles

import explainer
from explainer import engine
from explainer.analysis.batches import in_order
from tests.benchmarks.release import figures, solved_in

LEVELS = ("learner", "solver", "expert")
MOST_VERIFIED = 100
# A row of dots, a row of cells, or the labels of the columns.
BOARD_LINE = re.compile(r"\s*(\+.*|r\d+( .*)?|(c\d+\s*)+)")


def both_figures(puzzle, released):
    """The log's, the walkthrough's, and the walkthrough itself."""
    trace, log = figures(explainer.solve, puzzle.clues)
    planned, plan = figures(partial(explainer.walkthrough, log=trace), puzzle.clues)
    plan["seconds"] += log["seconds"]
    is_small = puzzle.rows * puzzle.cols <= MOST_VERIFIED
    if plan["ending"] != log["ending"] or (
        is_small and explainer.verify(planned).verdict != "valid"
    ):
        plan["fault"] = puzzle.id
    if released:
        log = solved_in(released, puzzle)
    return log, plan, planned


def words_in(text):
    """Boards are pictures, and a bullet is no word."""
    prose = (line for line in text.splitlines() if not BOARD_LINE.fullmatch(line))
    return sum(any(map(str.isalnum, word)) for line in prose for word in line.split())


def measured(options, puzzle):
    if options.what_ifs and engine.reach(puzzle, explainer.shipped_rules()).to("loop").is_solved:
        return None
    log, plan, trace = both_figures(puzzle, options.released)
    plan["words"] = [words_in(explainer.walkthrough_text(trace, level=each)) for each in LEVELS]
    return log, plan


def report(results):
    logs, plans = zip(*results, strict=True)
    hard, before = (sum(each["hard"] for each in group) for group in (plans, logs))
    print(f"{len(plans)} puzzles; steps above patterns: {hard} of {before}, {hard / before:.1%}")
    words = zip(*(plan["words"] for plan in plans), strict=True)
    print(
        "median words:", *(f"{each} {median(n):g}" for each, n in zip(LEVELS, words, strict=True))
    )
    for name, group in (("solve", logs), ("walkthrough", plans)):
        longest = [max(each["what_ifs"]) for each in group if each["what_ifs"]]
        if len(longest) > 1:
            total = sum(sum(each["what_ifs"]) for each in group)
            print(
                f"{name}: longest what-if of {len(longest)} puzzles: median {median(longest):g}, "
                f"95th percentile {quantiles(longest, n=20)[-1]:.0f}; {total} steps in all"
            )
    ratios = [plan["seconds"] / log["seconds"] for log, plan in results]
    slowest = max(plan["seconds"] for plan in plans)
    print(f"time over solve's: median {median(ratios):.1f}; slowest walkthrough {slowest:.0f} s")
    return [plan["fault"] for plan in plans if "fault" in plan]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--size")
    parser.add_argument("--what-ifs", action="store_true")
    parser.add_argument("--released")
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    puzzles = [p for p in explainer.read_all(options.file) if options.size in (None, str(p.grid))]
    results = in_order(partial(measured, options), puzzles[:: options.every], jobs=options.jobs)
    if faults := report(list(filter(None, results))):
        sys.exit(f"wrong: {', '.join(faults)}")


if __name__ == "__main__":
    main()
