"""CPU time of an explained solve beside puzzlekit's and Loopy's, on one seeded sample.

    python -m tests.benchmarks.peers CORPUS... [--each 30] [--released DIR]

A peer that is not installed is left out: `pip install puzzlekit`, and Debian's `sgt-puzzles`.
Loopy runs as a process, so the time of a run on a 3x3 is taken off.
"""

import argparse
import gc
import random
import re
import resource
import shutil
import subprocess
import tempfile
import tracemalloc
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from time import process_time

from explainer import Puzzle, read_all, solve, write
from tests.benchmarks.corpus import percentile
from tests.benchmarks.release import solved_in

CLASSES = {"to 49": 49, "to 100": 100, "to 225": 225, "to 400": 400, "more": 40_000}
LOOPY = shutil.which("sgt-loopy") or shutil.which("sgt-loopy", path="/usr/games")
TINY = Puzzle(["3.3", "...", "3.3"])


def cpu_seconds():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return process_time() + children.ru_utime + children.ru_stime


def timed(work, *arguments):
    start = cpu_seconds()
    result = work(*arguments)
    return cpu_seconds() - start, result


def explainer(puzzle):
    return solve(puzzle).status == "solved"


def puzzlekit(puzzle):
    import puzzlekit

    rows = [" ".join(row.replace(".", "-")) for row in puzzle.clues]
    text = "\n".join([f"{puzzle.rows} {puzzle.cols}", *rows])
    return puzzlekit.solve(text, "slitherlink", solver_options={"num_workers": 1}).is_solved


def loopy(puzzle):
    with tempfile.TemporaryDirectory() as folder:
        game = write(puzzle, "loopy").strip()
        command = [LOOPY, "--generate", "1", "--save", "out", "--with-solutions", game]
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        record = Path(folder, "out0").read_text().partition("SOLVE")[2]
    # It exits with 0 when it is stuck, too.
    return len(re.findall(r"[0-9]+[yn]", record)) == len(list(puzzle.grid.edges()))


def samples_of(puzzles, each):
    choose, least = random.Random(1), 0
    for name, most in CLASSES.items():
        within = [puzzle for puzzle in puzzles if least < puzzle.rows * puzzle.cols <= most]
        if within:
            yield name, choose.sample(within, min(each, len(within)))
        least = most


def release(folder, puzzle):
    found = solved_in(folder, puzzle)
    return found["seconds"], found["ending"][0] == "solved"


def compare(puzzles, each, released):
    peers = [explainer, *[puzzlekit] * bool(find_spec("puzzlekit")), *[loopy] * bool(LOOPY)]
    solvers = {solver.__name__: partial(timed, solver) for solver in peers}
    if released:
        solvers["release"] = partial(release, released)
    # Each solver loads itself first, and ours compiles its rules as it meets them.
    for name, solver in solvers.items():
        is_ours = name in ("explainer", "release")
        for puzzle in puzzles[:: max(1, len(puzzles) // 20)] if is_ours else [TINY]:
            solver(puzzle)
    gc.freeze()
    start_up = median(timed(loopy, TINY)[0] for _ in range(9)) if LOOPY else 0
    print("| Cells | Solver | Median | 95th percentile | Worst | Finished | Median over ours |")
    print(f"{'|---' * 7}|")
    for size, sample in samples_of(puzzles, each):
        runs = [[solver(puzzle) for solver in solvers.values()] for puzzle in sample]
        ours = median(run[0][0] for run in runs)
        for name, results in zip(solvers, zip(*runs, strict=True), strict=True):
            times = [max(0, seconds - start_up * (name == "loopy")) for seconds, _ in results]
            figures = (f"{t:.4f}" for t in (median(times), percentile(times, 0.95), max(times)))
            share = sum(finished for _, finished in results) / len(results)
            cells = [size, name, *figures, f"{share:.0%}", f"{median(times) / ours:.2f}"]
            print(f"| {' | '.join(cells)} |", flush=True)


def peak_bytes(puzzle):
    tracemalloc.start()
    solve(puzzle)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def scaling(puzzles):
    hard = [p for p in puzzles if p.id.startswith("puzzleloop") and p.label == "hard"]
    per_cell = []
    for cells in (10 * 10, 30 * 25):
        if not (sample := [puzzle for puzzle in hard if puzzle.rows * puzzle.cols == cells][:15]):
            return
        seconds = median(timed(solve, puzzle)[0] for puzzle in sample)
        per_cell.append((seconds / cells, median(map(peak_bytes, sample[:5])) / cells))
    time, memory = (large / small for small, large in zip(*per_cell, strict=True))
    print(f"\nPer cell, a hard 30x25 takes {time:.2f} times the time of a hard 10x10,", end=" ")
    print(f"and {memory:.2f} times the memory.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--each", type=int, default=30, help="puzzles in each class of size")
    parser.add_argument("--released", help="a checkout of an earlier release")
    options = parser.parse_args()
    puzzles = [puzzle for path in options.corpora for puzzle in read_all(path)]
    compare(puzzles, options.each, options.released)
    scaling(puzzles)


if __name__ == "__main__":
    main()
