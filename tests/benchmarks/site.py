"""The time to build the whole site, and the size and speed of its largest walkthrough.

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

from tests.benchmarks.walkthroughs import play


def megabytes(files):
    return sum(file.stat().st_size for file in files if file.is_file()) / 1e6


def main(options):
    with tempfile.TemporaryDirectory() as folder:
        out, start = Path(folder), time.perf_counter()
        command = [sys.executable, "-m", "explainer", "site", "--out", folder, *options]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        wall, used = time.perf_counter() - start, os.times()
        print(
            f"build: {wall:.0f} s, {used.children_user + used.children_system:.0f} s of CPU; "
            f"{len(list(out.rglob('*.html')))} pages, {megabytes(out.rglob('*')):.0f} MB"
        )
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
