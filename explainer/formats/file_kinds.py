"""What a file holds, as far as that is plain. An output replaces only a file of its own kind."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from explainer.model.errors import InputError

if TYPE_CHECKING:
    from explainer.model.puzzle import Puzzle


class Kind(NamedTuple):
    """`opening` matches the start of such a file. `endings` count only where nothing matches."""

    name: str
    opening: str = "(?!)"
    endings: tuple[str, ...] = ()


def _json(format: str) -> str:
    return rf'\s*[\[{{].*?"format": ?"slitherlink-{format}"'


PAGE = Kind("a web page", r"(?i:\s*<(?:!doctype )?html)", (".html", ".htm"))
SVG = Kind("an SVG picture", r"\s*(?:<[?!][^>]*>\s*)*<svg", (".svg",))
PNG = Kind("a PNG picture", "\x89PNG", (".png",))
PDF = Kind("a PDF file", "%PDF-", (".pdf",))
GRAPH = Kind("a DOT graph", r"\s*digraph\b", (".dot", ".gv"))
MARKDOWN = Kind("Markdown", r"# .*?^!\[", (".md", ".markdown"))
MATRIX = Kind("a CSV table", r"id,title,author,label,rows,cols,solutions,", (".csv",))
COVERAGE = Kind("a coverage summary", _json("coverage"))
AUDITS = Kind("audits", _json("audit"))
NOTES = Kind(
    "a writer's notes",
    r"(?=.*?^(?:intro|route|remarks|pictures):)|(?:#[^\n]*\n|\s|---)*(?:title:[^\n]*\s*)?\Z",
    (".yaml", ".yml"),
)
PUZZLES = Kind("puzzles")
EMPTY = Kind("nothing", r"\s*\Z")
UNKNOWN = Kind("something else")

_KINDS = (
    *(EMPTY, PAGE, SVG, PNG, PDF, GRAPH, MATRIX, COVERAGE, AUDITS),
    Kind("a trace", _json("trace")),
    Kind("a hint", _json("hint")),
    Kind("a lesson", r"---\s*\n(?=.*?^title:).*?^summary:"),
    Kind("a rule", r"(?=.*?^id:)(?=.*?^name:).*?^tier:", (".yaml", ".yml")),
    MARKDOWN,
)
# Room for the first puzzle of a file, at the largest size and with every mark.
_ENOUGH_BYTES = 4_000_000
_OPENING_LENGTH = 100_000
_FLAGS = re.DOTALL | re.MULTILINE


def kind_of(path: Path) -> Kind:
    """Raises `OSError` if the file cannot be read."""
    from explainer.formats.decoding import text_of
    from explainer.formats.janko import is_janko

    with path.open("rb") as file:
        data = file.read(_ENOUGH_BYTES)
    try:
        text = text_of(data)
    except InputError:
        text = data.decode("latin-1")
    start = text[:_OPENING_LENGTH]
    for kind in _KINDS:
        if re.match(kind.opening, start, _FLAGS):
            return PUZZLES if kind == PAGE and is_janko(text) else kind
    if path.suffix.lower() in NOTES.endings and re.match(NOTES.opening, start, _FLAGS):
        return NOTES
    return PUZZLES if puzzles_in(data) else kind_named(path)


def holds_notes(path: Path) -> bool:
    """Notes may lie beside their puzzles, and may be yet to be written."""
    try:
        return path.suffix.lower() in NOTES.endings and kind_of(path) in (NOTES, EMPTY)
    except OSError:
        return False


def holds_picture(path: Path) -> bool:
    from explainer.formats.decoding import is_picture

    try:
        with path.open("rb") as file:
            return is_picture(file.read(16))
    except OSError:
        return False


def kind_named(path: Path) -> Kind:
    return next((kind for kind in _KINDS if path.suffix.lower() in kind.endings), UNKNOWN)


def puzzles_in(data: bytes, name: str | None = None) -> list[Puzzle]:
    """Those that can be read."""
    from explainer.formats.reading import read_text

    try:
        return read_text(data, on_error=lambda _: None, name=name)
    except InputError:
        return []
