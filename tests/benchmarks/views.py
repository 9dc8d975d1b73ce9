"""The CPU time and peak memory of `explainer solve` in each view, as the board grows.

Usage: python -m tests.benchmarks.views [SIDE...]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from explainer.analysis.generating.winding import winding_loop
from explainer.model.geometry import Grid
from tests.benchmarks.site import megabytes

VIEWS = {
    "--json": ["--json"],
    "terminal": [],
    "--html": ["--html", "page.html"],
    "--markdown": ["--markdown", "post.md"],
}
MOST_MEGABYTES = 1000


def puzzle_text(side):
    """The clues of a seeded random loop, less the middle one of each 3x3 block."""
    clues = winding_loop(Grid(side, side), Random(side)).clues
    return "\n".join(
        "".join("." if row % 3 == col % 3 == 1 else clue for col, clue in enumerate(symbols))
        for row, symbols in enumerate(clues)
    )


def measure(puzzle, options):
    """One whole process: its CPU seconds, its peak in MB, and the MB that it writes."""
    with tempfile.TemporaryDirectory() as folder, Path(folder, "printed").open("w") as printed:
        command = [sys.executable, "-m", "explainer", "solve", puzzle, *options]
        process = subprocess.Popen(command, cwd=folder, stdout=printed, stderr=subprocess.DEVNULL)
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{' '.join(command)} ended with status {process.returncode}")
        peak = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        return used.ru_utime + used.ru_stime, peak, megabytes(Path(folder).rglob("*"))


def main(sides):
    peaks = []
    with tempfile.TemporaryDirectory() as folder:
        for side in sides:
            puzzle = Path(folder, f"{side}x{side}.txt")
            puzzle.write_text(puzzle_text(side))
            for view, options in VIEWS.items():
                seconds, peak, written = measure(str(puzzle), options)
                peaks.append(peak)
                print(
                    f"{puzzle.stem} {view}: {seconds:.1f} s, {peak:.0f} MB of memory, "
                    f"{written:.1f} MB written",
                    flush=True,
                )
    if max(peaks) > MOST_MEGABYTES:
        sys.exit(f"missed: more than {MOST_MEGABYTES} MB of memory")


if __name__ == "__main__":
    main([int(side) for side in sys.argv[1:]] or [30, 100, 200])
