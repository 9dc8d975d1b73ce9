"""Times solve.html in Chromium: its start, and hints from positions all through a solve.

    python -m tests.benchmarks.browser [--count 10] [--size 10x10] [--traces] PUZZLE...

It needs `make pyodide`. A hint is timed from the click on Hint until its words are in the page.
CPU time is that of the page's process, worker included. With --traces, each puzzle's trace is also
compared with this Python's. Exits with 1 if one differs, or if the median hint takes over 1 s.
"""

import argparse
import random
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from explainer import solve, trace_to_json
from explainer.cli.inputs import load_puzzles
from explainer.formats.puzzle_json import puzzle_to_json
from explainer.model.facts import Mark
from tests.browser.solving import PYODIDE, Solving, served, write_page

TARGET = 1.0
POSITIONS = 10
ONE_HINT = """() => new Promise((done) => {
  const card = document.getElementById("solve-card");
  new MutationObserver(() => done()).observe(card, { childList: true });
  document.getElementById("solve-hint").click();
})"""


class Stopwatch:
    def __init__(self, browser):
        self.laps, self._session = {}, browser.new_browser_cdp_session()

    def _cpu(self):
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(each["cpuTime"] for each in processes if each["type"] == "renderer")

    @contextmanager
    def timing(self, name):
        cpu, start = self._cpu(), perf_counter()
        yield
        self.laps.setdefault(name, []).append((perf_counter() - start, self._cpu() - cpu))


def time_hints(user, watch, trace):
    with watch.timing("load and check the clues"):
        user.paste("\n".join(trace.puzzle.clues))
    marks = [str(Mark(*each)) for each in trace.position().items()]
    for number in range(POSITIONS):
        user.board.call("board.apply(it)", marks[: len(marks) * number // POSITIONS])
        user.wait()
        with watch.timing("hint"):
            user.page.evaluate(ONE_HINT)
        assert user.title() in ("Where to look", "Solved"), user.card.inner_text()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+")
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--size", default="10x10")
    parser.add_argument("--traces", action="store_true")
    options = parser.parse_args()
    puzzles = [p for p in load_puzzles(options.sources).puzzles if str(p.grid) == options.size]
    puzzles = random.Random(0).sample(puzzles, min(options.count, len(puzzles)))
    if not puzzles:
        parser.error(f"there is no {options.size} puzzle among these")

    differing = []
    with TemporaryDirectory() as folder, served(folder) as address, sync_playwright() as playwright:
        write_page(Path(folder), PYODIDE)
        print(f"archive: {Path(folder, 'solve/engine.zip').stat().st_size:,} bytes")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        user, watch = Solving(browser.new_page()), Stopwatch(browser)
        with watch.timing("start"):
            user.page.goto(f"{address}/solve.html")
            user.wait()
        for puzzle in puzzles:
            time_hints(user, watch, trace := solve(puzzle))
            if options.traces:
                with watch.timing("trace"):
                    found = user.ask(ask="trace", puzzle=puzzle_to_json(puzzle))["trace"]
                same = found == trace_to_json(trace)
                differing += [puzzle.id] * (not same)
                print(f"{puzzle.id} ({trace.tier}): {'same' if same else 'different'} trace")
        browser.close()

    for name, laps in watch.laps.items():
        wall, cpu = zip(*laps, strict=True)
        print(
            f"{name} ({len(laps)}): median {median(wall):.2f} s, worst {max(wall):.2f} s; "
            f"CPU median {median(cpu):.2f} s, worst {max(cpu):.2f} s"
        )
    return int(bool(differing) or median(wall for wall, _ in watch.laps["hint"]) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
