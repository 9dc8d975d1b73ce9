"""Serves a built site to this machine alone."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from explainer.model.errors import InputError

LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Some systems' own tables lack these, and a browser will not run them under another type.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        # A page that is left, or a worker that is cancelled, hangs up in the middle of a file.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        # Dates are to the second, so a file that was built again at once would pass for the old.
        del self.headers["If-Modified-Since"]
        super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A line for every file fetched would bury the address to open."""


def server_for(folder: Path, port: int) -> ThreadingHTTPServer:
    """Port 0 takes any that is free."""
    try:
        return ThreadingHTTPServer((LOOPBACK, port), partial(_Handler, directory=str(folder)))
    except OSError as error:
        advice = "choose another with --port"
        raise InputError(f"cannot serve on port {port}: {error.strerror}; {advice}") from None
