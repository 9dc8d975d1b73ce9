"""The time to build the site, and again after one lesson changes; and its largest walkthrough.

Usage: python -m tests.benchmarks.site [OPTIONS OF explainer site]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from explainer.resources import data_folder
from tests.benchmarks.walkthroughs import play


def megabytes(files):
    return sum(file.stat().st_size for file in files if file.is_file()) / 1e6


def built(out, cache, options):
    """In seconds by the clock, and of CPU."""
    command = [sys.executable, "-m", "explainer", "site", "--out", out, *options]
    environment = {**os.environ, "XDG_CACHE_HOME": str(cache)}
    start, before = time.perf_counter(), os.times()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment)
    after = os.times()
    cpu = sum(after[2:4]) - sum(before[2:4])
    return f"{time.perf_counter() - start:.0f} s, {cpu:.0f} s of CPU"


def main(options):
    with tempfile.TemporaryDirectory() as folder:
        out, cache, lessons = (Path(folder, name) for name in ("site", "cache", "lessons"))
        lessons.mkdir()
        # A copy of a shipped lesson, so that there is one to change.
        text = next(data_folder("lessons").glob("*-threes-together.md")).read_text("utf-8")
        for name, ending in ("build", ""), ("rebuild", "\nOne more sentence.\n"):
            (lessons / "changing.md").write_text(text + ending, "utf-8")
            print(f"{name}: {built(out, cache, [*options, '--lessons', lessons])}", flush=True)
        print(f"{len(list(out.rglob('*.html')))} pages, {megabytes(out.rglob('*')):.0f} MB")
        largest = max((out / "walkthroughs").iterdir(), key=lambda file: file.stat().st_size)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(largest.as_uri())
            summary = page.locator(".summary").inner_text()
            steps, step_ms = play(page)
        size = megabytes([largest, *(out / "assets").iterdir()])
        print(
            f"{largest.stem} ({summary}): {size:.2f} MB with its assets; "
            f"{steps} steps of {step_ms:.0f} ms"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
