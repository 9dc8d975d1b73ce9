"""Times the first hint on solve.html in Chromium, on a first visit and on a later one.

    python -m tests.benchmarks.first_hint [--released DIR] [--runs 3]

It needs `make pyodide`. The clock runs from opening the address of a 10x10, on loopback, until the
hint's words are in the page; Hint is pressed as soon as it is there. A cold visit has a new
profile, and a warm one is the next, once the browser has been closed. The browser's CPU time
includes threads that nobody waits for, such as those that optimise WebAssembly. DIR is a checkout
of the release: shares of its times are then in brackets, and the exit status is 1 unless by the
clock a cold visit takes at most half, and a warm one a third.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from explainer.cli.inputs import load_puzzles
from explainer.resources import data_folder
from tests.browser.hosting import KEPT, write_kept_page
from tests.browser.solving import PATIENCE_MS, PYODIDE, served

GALLERY = data_folder("lessons") / "puzzles/gallery"
MEASURES = ("clock", "CPU of page and worker", "CPU of the browser")
TARGETS = {"cold": 1 / 2, "warm": 1 / 3}
WRITE_PAGE = """
import sys, pathlib
from tests.browser.solving import write_page
write_page(*map(pathlib.Path, sys.argv[1:]))
"""
# Waiting in the page costs nothing, while Playwright's own polling would add to the CPU time.
HINTED = """() => new Promise((done) => {
  const card = document.getElementById("solve-card");
  const look = () => card.querySelector("h2")?.textContent === "Where to look" && done();
  new MutationObserver(look).observe(card, { childList: true });
  document.getElementById("solve-hint").click();
})"""


def cpu_times(session):
    """By process and thread, and whether a visitor waits for that thread. It needs Linux."""
    times = Counter()
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        for thread in Path(f"/proc/{process['id']}/task").glob("*"):
            with suppress(OSError):
                is_own = thread.name == str(process["id"])
                is_own |= (thread / "comm").read_text().startswith("DedicatedWorker")
                spent = int((thread / "schedstat").read_text().split()[0]) / 1e9
                times[thread.name, is_own and process["type"] == "renderer"] = spent
    return times


def time_visit(playwright, profile, address, *, keeps):
    program = shutil.which("chromium")
    with playwright.chromium.launch_persistent_context(profile, executable_path=program) as context:
        page, session = context.pages[0], context.browser.new_browser_cdp_session()
        # The browser's own start is no part of the visit.
        page.wait_for_timeout(3000)
        before, start = cpu_times(session), perf_counter()
        page.goto(address)
        page.evaluate(HINTED)
        wall = perf_counter() - start
        spent = cpu_times(session) - before
        if keeps:
            page.wait_for_selector(KEPT, timeout=PATIENCE_MS)
        page.wait_for_timeout(2000)
    return wall, sum(time for (_, is_own), time in spent.items() if is_own), spent.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--released", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    puzzle = next(
        each for each in load_puzzles([str(GALLERY)]).puzzles if str(each.grid) == "10x10"
    )
    rows = [row.replace(".", "-") for row in puzzle.clues]
    laps = {}
    with TemporaryDirectory() as folder, served(folder) as address, sync_playwright() as playwright:
        write_kept_page(Path(folder, "now"), PYODIDE)
        if options.released:
            command = [sys.executable, "-c", WRITE_PAGE, Path(folder, "released"), PYODIDE]
            subprocess.run(
                command, cwd=options.released, env={**os.environ, "PYTHONPATH": ""}, check=True
            )
        for run in range(options.runs):
            for site in ["now", "released"][: 1 + bool(options.released)]:
                for visit in TARGETS:
                    profile = Path(folder, f"profile-{site}-{run}")
                    page = f"{address}/{site}/solve.html#clues={'.'.join(rows)}"
                    lap = time_visit(playwright, profile, page, keeps=site == "now")
                    laps.setdefault((site, visit), []).append(lap)

    medians = {key: [*map(median, zip(*each, strict=True))] for key, each in laps.items()}
    missed = False
    for (site, visit), times in medians.items():
        old = medians.get(("released", visit)) if site == "now" else None
        shares = (
            [f" ({new / then:.2f})" for new, then in zip(times, old, strict=True)]
            if old
            else [""] * 3
        )
        figures = zip(MEASURES, times, shares, strict=True)
        print(
            f"{site}, {visit}: "
            + "; ".join(f"{name} {time:.2f} s{share}" for name, time, share in figures)
        )
        missed |= bool(old) and times[0] / old[0] > TARGETS[visit]
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
