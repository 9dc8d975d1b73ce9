"""solve.html with its service worker, a server that can be stopped, and a stand-in for the CDN."""

import json
import threading
from contextlib import contextmanager

from explainer.publish import frame, offline
from explainer.publish.runtime.packing import cdn_address
from explainer.publish.serving import LOOPBACK, server_for
from tests.browser.solving import PYODIDE, write_page
from tests.publish.sites import files_in

KEPT = "html[data-offline=kept]"


def write_kept_page(folder, pyodide, more=()):
    """As a build does, but with `more` files in place of the course."""
    write_page(folder, pyodide)
    keeper = offline.Keeper(is_self_hosted=bool(pyodide))
    scripts = (offline.registering(*asset) for asset in frame.assets())
    for path, content in (*scripts, *offline.installing_files(), *more):
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    for path, content in files_in(folder).items():
        if path != offline.KEEPER:
            keeper.add(path, content)
    (folder / offline.KEEPER).write_text(keeper.file()[1])


@contextmanager
def hosted(folder, port=0):
    """The command's own server. Gives its port, and the paths that are asked of it."""
    with server_for(folder, port) as server:
        asked, handler = [], server.RequestHandlerClass

        class Recording(handler.func):
            def send_head(self):
                asked.append(self.path.partition("?")[0])
                return super().send_head()

        server.RequestHandlerClass = lambda *given: Recording(*given, **handler.keywords)
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_port, asked
        finally:
            server.shutdown()


def address_of(port, path=""):
    return f"http://{LOOPBACK}:{port}/{path}"


class MockCdn:
    """Answers from the local Pyodide, whose wheels take the names that the CDN's have."""

    def __init__(self, context):
        self.asked, self.is_up = [], True
        listed = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["packages"]
        self._wheels = {
            listed[wheel.name.partition("-")[0].replace("_", "-")]["file_name"]: wheel
            for wheel in PYODIDE.glob("*.whl")
        }
        context.route(f"{cdn_address()}*", self._answer)

    def _answer(self, route):
        if not self.is_up:
            return route.abort()
        self.asked.append(name := route.request.url.removeprefix(cdn_address()))
        kind = "application/wasm" if name.endswith(".wasm") else "text/javascript"
        headers = {"Access-Control-Allow-Origin": "*", "Content-Type": kind}
        return route.fulfill(path=self._wheels.get(name, PYODIDE / name), headers=headers)
