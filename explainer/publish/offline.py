"""What lets a site work offline and be installed. It follows from the files that a build writes."""

from __future__ import annotations

import json
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple
from urllib.parse import quote

from attrs import define, field

from explainer.publish import addresses, frame
from explainer.publish.overviews import File
from explainer.publish.runtime import packing
from explainer.render.frame import templates
from explainer.render.palette import LIGHT, site_file
from explainer.render.playable import one_script

KEEPER, MANIFEST, NOT_KEPT = "keeper.js", "manifest.webmanifest", "offline.html"

# These grow with the puzzles given, without limit. Every other file is kept from the first visit.
_WALKTHROUGHS, *_ = _KEPT_ONCE_SEEN = tuple(
    path.partition("/")[0] + "/"
    for path in (addresses.walkthrough(""), addresses.proof("", 0), addresses.report(""))
)
# So many bytes of the smallest walkthroughs are kept ahead too, since lessons lead to them.
_WALKTHROUGHS_AHEAD = 3_000_000
_ICON_SIDES = (192, 512)
# The corners of the logo, on a grid of six. A launcher may crop all but the middle.
_LOGO = ((2, 2), (3, 2), (3, 3), (4, 3), (4, 4), (2, 4))
# What a browser leaves as it is in the path of an address.
_UNESCAPED = "/!$&'()*+,;=:@[]"


class _Written(NamedTuple):
    size: int
    digest: str


def registering(path: str, content: str) -> File:
    """The script of every page also starts the service worker. A preview has none to start."""
    return path, content + (one_script(["runtime/registering.js"]) if path == frame.SCRIPT else "")


def installing_files() -> Iterator[File]:
    icons = {f"assets/icon-{side}.png": side for side in _ICON_SIDES}
    manifest = {
        "name": "Slitherlink",
        "description": "Solve Slitherlink with hints that explain, and learn its techniques.",
        "start_url": addresses.PAGES["solve"],
        "scope": "./",
        "display": "standalone",
        "background_color": LIGHT["page"],
        "theme_color": LIGHT["page"],
        "icons": [
            {"src": path, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for path, side in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    yield MANIFEST, json.dumps(manifest, indent=2)
    yield from ((path, _icon(side)) for path, side in icons.items())
    body = templates().get_template("runtime/not-kept.html").render(pages=addresses.PAGES)
    yield NOT_KEPT, frame.page_html(NOT_KEPT, "Offline", body)


def _icon(side: int) -> bytes:
    from PIL import Image, ImageDraw

    picture, drawn = Image.new("RGB", (side, side), LIGHT["page"]), BytesIO()
    corners = [tuple(side / 2 + (each - 3) * side * 0.27 for each in corner) for corner in _LOGO]
    pen = ImageDraw.Draw(picture)
    pen.polygon(corners, LIGHT["inside"])
    pen.line([*corners, *corners[:2]], LIGHT["ink"], width=side // 20, joint="curve")
    picture.save(drawn, "PNG")
    return drawn.getvalue()


@define
class Keeper:
    """Is told of each file, and then writes the service worker, which differs if any file does."""

    is_self_hosted: bool
    _files: dict[str, _Written] = field(factory=dict)

    def add(self, path: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self._files[quote(path, _UNESCAPED)] = _Written(len(data), sha256(data).hexdigest()[:12])

    def file(self) -> File:
        listed: dict[str, dict[str, str]] = {"ahead": {}, "runtime": {}, "parts": {}}
        small = set(self._small_walkthroughs())
        for path, written in sorted(self._files.items()):
            if path in small or not path.startswith(_KEPT_ONCE_SEEN):
                listed[_when_kept(path)][path] = written.digest
        build = {
            "version": sha256(repr(sorted(self._files.items())).encode()).hexdigest()[:12],
            **listed,
            "folders": _KEPT_ONCE_SEEN,
            "cdn": "" if self.is_self_hosted else packing.cdn_address(),
            "cdnFiles": () if self.is_self_hosted else packing.PYODIDE_FILES,
            "notKept": NOT_KEPT,
        }
        script = site_file("runtime/keeper.js")
        return KEEPER, f'"use strict";\nconst OFFLINE_BUILD = {json.dumps(build)};\n{script}'

    def _small_walkthroughs(self) -> Iterator[str]:
        room = _WALKTHROUGHS_AHEAD
        for path, written in sorted(self._files.items(), key=lambda item: item[1]):
            if path.startswith(_WALKTHROUGHS) and (room := room - written.size) >= 0:
                yield path


def _when_kept(path: str) -> str:
    """A reader of lessons is spared the solver, and a solver the parts that they never use."""
    if path in packing.STARTING_FILES:
        return "runtime"
    return "parts" if path == packing.VISION or path.startswith(packing.HOSTED) else "ahead"
