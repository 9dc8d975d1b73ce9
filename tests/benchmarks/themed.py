"""Each puzzle's what-ifs, in the log and in the walkthrough, and the opening that names its idea.

python -m tests.benchmarks.themed FILE [--time-limit 90]
"""

import argparse
from time import process_time

from explainer import read_all, solve, walkthrough
from explainer.render.account import account_of


def timed(make, *arguments, **options):
    start = process_time()
    trace = make(*arguments, **options)
    lengths = [step.inner_step_count for step in trace.steps if step.cases]
    figures = f"{max(lengths, default=0)}; {sum(lengths)}; {process_time() - start:.0f} s"
    return trace, figures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file")
    parser.add_argument("--time-limit", type=float, default=90)
    options = parser.parse_args()
    print(
        "| Puzzle | Status | Log: longest; all; time | Walkthrough | Opening |\n" + "|---" * 5 + "|"
    )
    for puzzle in read_all(options.file):
        log, logged = timed(solve, puzzle, time_limit=options.time_limit)
        planned = opening = ""
        if log.status == "solved":
            trace, planned = timed(walkthrough, puzzle, log=log, time_limit=2 * options.time_limit)
            opening = " ".join(account_of(trace, "expert").opening)
        print(f"| {puzzle.id} | {log.status} | {logged} | {planned} | {opening} |", flush=True)


if __name__ == "__main__":
    main()
