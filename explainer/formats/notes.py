"""A writer's notes, from YAML."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from explainer.formats.context import Warn
from explainer.formats.decoding import text_of, to_ascii
from explainer.formats.sources import file_bytes
from explainer.formats.yaml_nodes import EmptyFileError, Node, parse_yaml
from explainer.model.errors import InputError
from explainer.model.geometry import Edge, Grid, parse_edge
from explainer.model.notes import Notes

_KEYS = ("title", "intro", "route", "remarks", "pictures")
# How YAML spells a value that was left out.
_NOTHING = ("", "~", "null")


def read_notes(path: str | Path, *, grid: Grid | None = None, warn: Warn | None = None) -> Notes:
    """With a `grid`, an edge that is not on it is refused here, where its line is known."""
    text = text_of(file_bytes(Path(path)), str(path))
    try:
        root = parse_yaml(text, str(path), holding="set of notes")
    except EmptyFileError:
        return Notes()
    fields = {} if root.value in _NOTHING else root.fields(_KEYS)
    given = {key: node for key, node in fields.items() if node.value not in _NOTHING}
    reader = _Reader(text.split("\n"), grid, warn)
    return Notes(
        title=" ".join(reader.text(given["title"]).split()) if "title" in given else "",
        intro=reader.text(given["intro"]) if "intro" in given else "",
        route=reader.edges(given["route"]) if "route" in given else (),
        remarks=reader.remarks(given["remarks"]) if "remarks" in given else {},
        pictures=reader.edges(given["pictures"]) if "pictures" in given else None,
    )


@frozen
class _Reader:
    lines: list[str]
    grid: Grid | None
    warn: Warn | None

    def text(self, node: Node) -> str:
        if isinstance(node.value, str) and not node.value.strip():
            return ""
        text = node.text().strip()
        line = "".join(self.lines[node.line - 1 : node.line])
        if self.warn and (lost := re.search(rf":\s+{re.escape(text)}\s+(#\S+)", line)):
            cause = f"YAML takes {lost[1]!r} for a comment; to keep it, put quotes round the text"
            self.warn(str(node.error(cause)))
        return text

    def edges(self, node: Node) -> tuple[Edge, ...]:
        return tuple(dict.fromkeys(edge for item in node.items() for edge in self._named(item)))

    def _named(self, node: Node) -> Iterator[Edge]:
        """A list may be typed without its brackets."""
        if not isinstance(node.value, str):
            raise node.error("expected edges, as in [Hr3c4, Vr2c7]")
        for word in re.findall(r"[^\s,;]+", to_ascii(node.value)):
            is_edge = re.fullmatch(r"(?i)[hv]r\d+c\d+", word)
            try:
                edge = parse_edge(word.capitalize() if is_edge else word)
            except InputError as error:
                raise node.error(str(error)) from None
            if self.grid and edge not in self.grid:
                raise node.error(f"there is no edge {edge} on this {self.grid} grid")
            yield edge

    def remarks(self, node: Node) -> dict[Edge, str]:
        """The pairs may be typed as a list, each after a dash."""
        remarks: dict[Edge, str] = {}
        for item in node.items():
            if not isinstance(item.value, dict):
                raise item.error("expected lines such as 'Hr3c4: your remark'")
            for key, said in zip(item.keys, item.value.values(), strict=True):
                if len(edges := self.edges(key)) != 1:
                    raise key.error("a remark goes with one edge, as in 'Hr3c4: your remark'")
                if edges[0] in remarks:
                    raise key.error(f"{edges[0]} has two remarks; join them")
                remarks[edges[0]] = self.text(said)
        return {edge: remark for edge, remark in remarks.items() if remark}
