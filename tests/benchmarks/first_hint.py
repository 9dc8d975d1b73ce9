"""Times the first hint on solve.html in Chromium, on a first visit and on a later one.

    python -m tests.benchmarks.first_hint [--released DIR] [--runs 3]

It needs `make pyodide`. The clock runs from opening the address of a 10x10, on loopback, until the
hint's words are in the page; Hint is pressed as soon as it is there. A cold visit has a new
profile, and a warm one is the next, once the browser has been closed. CPU time is that of all the
browser's processes. DIR is a checkout of the release: the exit status is then 1 unless a cold visit
takes at most half its time, and a warm one a third.
"""

import argparse
import os
import shutil
import subprocess
import sys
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
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: each["cpuTime"] for each in processes}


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
        cpu = sum(time - before.get(process, 0) for process, time in cpu_times(session).items())
        if keeps:
            page.wait_for_selector(KEPT, timeout=PATIENCE_MS)
        page.wait_for_timeout(2000)
    return wall, cpu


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
    for (site, visit), (wall, cpu) in medians.items():
        line = f"{site}, {visit}: {wall:.2f} s, CPU {cpu:.2f} s"
        if site == "now" and options.released:
            old_wall, old_cpu = medians["released", visit]
            line += f"; {wall / old_wall:.2f} of the release's, CPU {cpu / old_cpu:.2f}"
            missed |= wall / old_wall > TARGETS[visit]
        print(line)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
