"""CPU time of the generator. Exits with 1 if a tier's median misses its target.

python -m tests.benchmarks.generating tiers [TIER...] [--size 7x7] [--seeds 9]
python -m tests.benchmarks.generating techniques [ID_OR_TIER...] [--size 7x7] [--attempts N]

`techniques` looks for a puzzle that features each one, and checks the walkthrough. Where easier
rules always got there first, it looks again with only the basics and what the rule leans on.
"""

import argparse
import sys
from collections import Counter
from statistics import median
from time import process_time

from explainer import shipped_rules, solve
from explainer.analysis.generating import GaveUpError, generate
from explainer.analysis.generating.wishes import lowest_tier
from explainer.model.tiers import LOOP, SEARCH, TIERS, WHAT_IF
from explainer.model.trace import every_step

TARGET = 5


def timed(size, **wishes):
    start = process_time()
    try:
        (puzzle,) = generate(size, **wishes)
    except GaveUpError:
        puzzle = None
    return puzzle, process_time() - start


def tiers(options):
    missed = False
    for tier in options.names or TIERS:
        runs = [
            timed(options.size, tier=tier, seed=seed, attempts=options.attempts)
            for seed in range(options.seeds)
        ]
        times = [seconds for _, seconds in runs]
        gave_up = sum(puzzle is None for puzzle, _ in runs)
        missed |= median(times) > TARGET or gave_up > 0
        print(
            f"{tier:<10} median {median(times):6.2f} s (target {TARGET} s), "
            f"worst {max(times):6.2f} s, gave up {gave_up} of {len(runs)}",
            flush=True,
        )
    return int(missed)


def techniques(options):
    book, verdicts = shipped_rules(), Counter()
    for rule in book:
        if options.names and not {rule.id, rule.tier} & set(options.names):
            continue
        helpers = [each.id for each in book if each.lazy]
        if rule.tier == WHAT_IF:
            helpers = book.restricted(max_tier=LOOP).ids
        elif lowest_tier(rule) != rule.tier or rule.tier == SEARCH:
            helpers.append(next(each.id for each in book if each.tier == WHAT_IF))
        spent = 0
        for verdict, only in (("featured", None), ("featured with --only", [rule.id, *helpers])):
            wishes = {"features": [rule.id], "only": only, "attempts": options.attempts}
            puzzle, seconds = timed(options.size, **wishes)
            spent += seconds
            if puzzle:
                trace = solve(puzzle, only=only)
                assert trace.status == "solved"
                assert rule.id in {step.rule for step in every_step(trace.steps)}
                verdicts[verdict] += 1
                print(
                    f"{rule.id:<28}{spent:6.1f} s  {verdict}  {'/'.join(puzzle.clues)}", flush=True
                )
                break
        else:
            verdicts["not found"] += 1
            print(f"{rule.id:<28}{spent:6.1f} s  not found", flush=True)
    print(", ".join(f"{verdict}: {count}" for verdict, count in verdicts.items()))
    return 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["tiers", "techniques"], nargs="?", default="tiers")
    parser.add_argument("names", nargs="*")
    parser.add_argument("--size", default="7x7")
    parser.add_argument("--seeds", type=int, default=9)
    parser.add_argument("--attempts", type=int)
    options = parser.parse_args()
    sys.exit({"tiers": tiers, "techniques": techniques}[options.task](options))
