"""The setter's tools. Exits with 1 if a median misses its target.

python -m tests.benchmarks.setting layouts [--count 9]   # CPU time for 44 ? cells of a 10x10
python -m tests.benchmarks.setting drafts [--count 20]   # 7x7 drafts, each completion checked
python -m tests.benchmarks.setting edits [--count 30]    # from a key to its verdict on set.html

A layout is 22 random pairs of cells under a half turn, so some may have no completion at all.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from random import Random
from shutil import which
from statistics import median
from time import process_time

from explainer import Puzzle
from explainer.analysis.generating import GaveUpError, generate
from explainer.model.drafts import SYMMETRIES, orbits
from explainer.model.geometry import Grid
from tests.analysis.generating.sample_drafts import check_completion, sample_draft

GRID = Grid(10, 10)
LAYOUT_SECONDS, EDIT_SECONDS = 20, 0.3
# Resolves when the verdict is no longer that of the draft before the key.
TIME_THE_NEXT_KEY = """() => {
  const verdict = document.querySelector("#set-verdict");
  window.answered = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => done((performance.now() - timeStamp) / 1000));
    });
    observer.observe(verdict, { childList: true });
  }, { capture: true, once: true }));
}"""


def layout(seed):
    pairs = Random(seed).sample(orbits(GRID, SYMMETRIES["rotational"]), 22)
    cells = "".join(".?"[any(cell in pair for pair in pairs)] for cell in GRID.cells())
    return Puzzle(cells[start : start + 10] for start in range(0, 100, 10)), "rotational"


def completed(drafts, attempts):
    times, gave_up = [], 0
    for seed, (draft, symmetry) in enumerate(drafts):
        start = process_time()
        try:
            (puzzle,) = generate(draft=draft, symmetry=symmetry, seed=seed, attempts=attempts)
        except GaveUpError:
            puzzle, gave_up = None, gave_up + 1
        times.append(process_time() - start)
        told = "gave up"
        if puzzle:
            share = len(check_completion(draft, symmetry, puzzle)) / len(list(draft.grid.dots()))
            told = f"{share:.0%} of the dots  {'/'.join(puzzle.clues)}"
        print(f"{times[-1]:6.1f} s  {symmetry:<10}  {told}", flush=True)
    print(
        f"median {median(times):.1f} s, worst {max(times):.1f} s, gave up {gave_up} of {len(times)}"
    )
    return median(times), gave_up


def layouts(options):
    seconds, _ = completed(map(layout, range(options.count or 9)), options.attempts)
    return seconds > LAYOUT_SECONDS


def drafts(options):
    samples = (sample_draft(number, 7) for number in range(options.count or 20))
    return completed(samples, options.attempts)[1] > 0


def edits(options):
    """Takes clues out of a sound puzzle and puts each back, so the board stays nearly full."""
    from playwright.sync_api import sync_playwright

    from tests.browser.setting import Setting, write_page
    from tests.browser.solving import PYODIDE, served

    (puzzle,) = generate(GRID, seed=1)
    chosen = Random(0).sample(list(puzzle.clue_facts()), (options.count or 30) // 2)
    address = "set.html#clues=" + ".".join(row.replace(".", "-") for row in puzzle.clues)
    with tempfile.TemporaryDirectory() as folder, served(folder) as site, sync_playwright() as run:
        write_page(Path(folder), PYODIDE)
        page = run.chromium.launch(executable_path=which("chromium")).new_page()
        page.goto(f"{site}/{address}")
        user, times = Setting(page), []
        edits = [(each, typed) for each in chosen for typed in (".", str(each.value))]
        for clue, key in edits:
            user.board.tap(str(clue.cell))
            user.wait()
            page.evaluate(TIME_THE_NEXT_KEY)
            page.keyboard.press(key)
            times.append(page.evaluate("answered"))
    print(f"median {median(times):.2f} s (target {EDIT_SECONDS} s), worst {max(times):.2f} s")
    return median(times) > EDIT_SECONDS


if __name__ == "__main__":
    tasks = {"layouts": layouts, "drafts": drafts, "edits": edits}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--count", type=int)
    parser.add_argument("--attempts", type=int)
    options = parser.parse_args()
    sys.exit(int(tasks[options.task](options)))
