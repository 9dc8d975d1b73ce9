"""The size of each puzzle's page, the CPU time to make it, and the browser's for a step.

Usage: python -m tests.benchmarks.walkthroughs PUZZLES
"""

import shutil
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from explainer.analysis.solving import solve
from explainer.formats.reading import read_text
from explainer.render.page import walkthrough_page

# Each step waits for its frame, so drawing counts too.
PLAY = """async () => {
  const next = document.querySelector(".sl-next");
  let steps = 0;
  for (; next.getAttribute("aria-disabled") !== "true"; steps++) {
    next.click();
    await new Promise(requestAnimationFrame);
  }
  return steps;
}"""


def busy_seconds(session):
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def play(page):
    """Steps to the end. Returns the number of steps, and the browser's milliseconds for each."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    before = busy_seconds(session)
    steps = page.evaluate(PLAY)
    return steps, (busy_seconds(session) - before) / steps * 1000


def main(path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for puzzle in read_text(Path(path).read_text()):
            trace = solve(puzzle)
            start = time.process_time()
            html = walkthrough_page(trace)
            seconds = time.process_time() - start
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.set_content(html)
            steps, step_ms = play(page)
            page.close()
            print(
                f"{puzzle.id} {puzzle.grid} {trace.tier}: {len(html.encode()) / 1e6:.2f} MB "
                f"in {seconds:.1f} s; {steps} steps of {step_ms:.0f} ms"
            )


if __name__ == "__main__":
    main(sys.argv[1])
