"""Whole commands in CPU seconds, here and in a checkout of an earlier release, side by side.

python -m tests.benchmarks.release DIR JANKO [TASK...] [--every 10]
"""

import argparse
import inspect
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import median

HERE = Path(__file__).parents[2]
FIVE_BY_FIVE = "..3.1\n2.1.2\n3.0.3\n2.2..\n.2.3.\n"
# Each command, and how often it is run. A name in braces is a file in a fresh folder.
TASKS = {
    "help": ("--help", 21),
    "5x5": ("solve {small}", 21),
    "audit": ("audit {sample}", 1),
    "pages": ("audit {sample} --html {out}", 1),
    "generate": ("generate 32x32 --seed 1", 1),
    "site": ("site --jobs 1 --out {out}", 1),
}
# pip compiles what it installs, so let Python keep its bytecode for a checkout too.
ENVIRONMENT = {**os.environ, "PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}


def figures(make, clues):
    """It runs in the other release too, so it uses nothing else of this module."""
    from time import process_time

    from explainer import Puzzle
    from explainer.model.trace import every_step

    start = process_time()
    trace = make(Puzzle(clues))
    return trace, {
        "seconds": process_time() - start,
        "ending": [trace.status, len(trace.position())],
        "hard": sum(step.tier not in ("basics", "patterns") for step in every_step(trace.steps)),
        "what_ifs": [step.inner_step_count for step in trace.steps if step.cases],
    }


@cache
def _solver_in(folder):
    script = f"""{inspect.getsource(figures)}
import json, sys, explainer
for line in sys.stdin:
    print(json.dumps(figures(explainer.solve, json.loads(line))[1]), flush=True)
"""
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [sys.executable, "-c", script],
        cwd=folder,
        env=ENVIRONMENT,
        stdin=pipe,
        stdout=pipe,
        text=True,
    )


def solved_in(folder, puzzle):
    """The `figures` of that checkout's `solve`."""
    print(json.dumps(puzzle.clues), file=_solver_in(folder).stdin, flush=True)
    return json.loads(_solver_in(folder).stdout.readline())


def seconds_of(command, sample, checkout):
    with tempfile.TemporaryDirectory() as folder:
        files = {name: Path(folder, name) for name in ("small", "sample", "out")}
        files["small"].write_text(FIVE_BY_FIVE)
        files["sample"].write_text(sample)
        words = [sys.executable, "-m", "explainer", *(w.format(**files) for w in command.split())]
        fresh = {**ENVIRONMENT, "XDG_CACHE_HOME": folder}
        with subprocess.Popen(words, cwd=checkout, env=fresh, stdout=subprocess.DEVNULL) as process:
            _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"`explainer {command}` failed in {checkout}")
    return used.ru_utime + used.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("released", type=Path)
    parser.add_argument("corpus", type=Path, help="a JSON Lines file, to audit")
    parser.add_argument("tasks", nargs="*", default=TASKS, help=", ".join(TASKS))
    parser.add_argument("--every", type=int, default=10, help="audit every Nth puzzle")
    options = parser.parse_args()
    sample = "\n".join(options.corpus.read_text().splitlines()[:: options.every])
    print(f"| Command | Now | The release | Ratio |\n{'|---' * 4}|")
    with ThreadPoolExecutor(2) as both:
        for command, runs in map(TASKS.__getitem__, options.tasks):
            run = partial(seconds_of, command, sample)
            pairs = [list(both.map(run, (HERE, options.released))) for _ in range(runs)]
            now, then = map(median, zip(*pairs, strict=True))
            print(f"| `{command}` | {now:.2f} s | {then:.2f} s | {now / then:.2f} |", flush=True)


if __name__ == "__main__":
    main()
