"""solve.html in the site's frame, served on loopback, and ways to use it."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from explainer.browser.questions import Answerer
from explainer.publish import addresses, frame
from explainer.publish.overviews import solve_files
from explainer.publish.practice.progress import progress_script
from explainer.publish.runtime import solve_page
from explainer.rulebook.book import shipped_rules
from tests.browser.keyboard import paste_over
from tests.browser.playing import Playing

PYODIDE = Path(__file__).parents[2] / "build/runtime/node_modules/pyodide"
PATIENCE_MS = 180_000


# It passes each question to the test's own Python, which needs no seconds to start after a reload.
_NEARBY_WORKER = """window.Worker = class {
  async postMessage(message) {
    const answer = message.ask && (await answerNearby(JSON.stringify(message)));
    await null;
    this.onmessage?.({ data: answer ? { answer } : { ready: true } });
  }
  terminate() {}
};"""


def write_page(folder, pyodide, rules=None, *, course=(), gallery=(), drills=None):
    page = solve_page(
        rules=rules,
        technique_urls=_lesson_urls(),
        pyodide=pyodide,
        lessons=[(each.title, addresses.lesson(each.name), each.techniques) for each in course],
        gallery=gallery,
    )
    own = {addresses.PROGRESS_SCRIPT: progress_script(course, {}, drills or {})} if course else {}
    for path, content in (*solve_files(page, list(own)), *frame.assets(), *own.items()):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / "solve.html"


def _lesson_urls():
    return {rule.id: f"lessons/{rule.id}.html" for rule in shipped_rules()}


def answer_nearby(context):
    """The same answers with no Pyodide."""
    answer = Answerer(shipped_rules(), _lesson_urls()).answer
    context.expose_function("answerNearby", answer)
    context.add_init_script(_NEARBY_WORKER)


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def handle(self):
        # A cancelled worker hangs up in the middle of a file.
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


class Solving:
    def __init__(self, page, *, touch=False):
        self.page, self.board = page, Playing(page, ".solve-board .sl-play", touch=touch)
        self.card = page.locator("#solve-card")
        self.box = page.get_by_label("Puzzle", exact=True)

    def wait(self):
        """Until the engine has loaded, and has answered all that it was asked."""
        self.page.wait_for_function(
            "['ready', 'stopped'].includes(document.querySelector('.solve').dataset.engine)",
            timeout=PATIENCE_MS,
        )
        assert self.page.locator("#solve-failure").is_hidden(), self.failure()

    def failure(self):
        return self.page.locator("#solve-failure p").text_content()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def reach(self, target):
        """On a phone, most of what can be asked is under More."""
        if target.is_hidden() and self.button("More").is_visible():
            self.touch(self.button("More"))
        return target

    def touch(self, target):
        target.tap() if self.board.touch else target.click()

    def push(self, *names):
        """Without waiting for the engine."""
        for name in names:
            self.touch(self.reach(self.button(name)))

    def press(self, *names):
        for name in names:
            self.push(name)
            self.wait()

    def choose(self):
        """To the list of puzzles, from wherever the page is."""
        if self.page.locator("#solve-player").is_visible():
            self.push("Back to your board")
            self.board.stage.wait_for()
        if self.box.is_hidden():
            self.push("Puzzles")

    def paste(self, text):
        self.choose()
        paste_over(self.box, text)
        self.press("Load")

    def title(self):
        return self.card.locator("h2").text_content()

    def ask(self, **question):
        """Straight to the engine, past the buttons."""
        return self.page.evaluate(
            "(it) => Slitherlink.solvePage.engine.ask(it, 'Asking')", question
        )

    def saved(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return Path(download.value.path()).read_bytes()

    def trace(self):
        self.press("Walkthrough")
        trace = json.loads(self.saved("Save the trace"))
        self.press("Back to your board")
        self.board.stage.wait_for()
        return trace
