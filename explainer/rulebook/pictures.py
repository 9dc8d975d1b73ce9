"""The facts of a rule file, as pictures and as lists."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from attrs import frozen

from explainer.formats.yaml_nodes import Node
from explainer.model.errors import InputError
from explainer.model.facts import Blank, Clue, Fact, Mark, parse_fact
from explainer.model.geometry import Cell, Edge, Grid

# Rules are drawn on the same few cells, and are read at every start.
_parse_fact = lru_cache(maxsize=1024)(parse_fact)


@frozen
class Drawn:
    """Facts, and the size of the picture among them, if there is one."""

    facts: tuple[Fact, ...]
    grid: Grid | None


def is_picture(node: Node) -> bool:
    return "+" in node.text()


def read_facts(nodes: list[Node]) -> Drawn:
    facts: list[Fact] = []
    grid = None
    for node in nodes:
        if is_picture(node):
            picture = _read_picture(node)
            facts += picture.facts
            grid = picture.grid
        else:
            facts.append(read_fact(node))
    return Drawn(tuple(dict.fromkeys(facts)), grid)


def read_fact(node: Node) -> Fact:
    text = node.text()
    try:
        return _parse_fact(text)
    except InputError as error:
        raise node.error(str(error)) from None


def _read_picture(node: Node) -> Drawn:
    lines = node.text().rstrip().split("\n")
    columns = [index for index, char in enumerate(lines[0]) if char == "+"]
    if len(lines) < 3 or len(columns) < 2:
        raise node.error("a picture starts with '|', then a row of dots such as '+   +' below it")
    if len(lines) % 2 == 0:
        raise node.error("a picture must end with a row of dots; add one", len(lines) - 1)
    facts: list[Fact] = []
    for index, line in enumerate(lines):
        read_row = _cell_row if index % 2 else _dot_row
        try:
            if stray := (line[: columns[0]] + line[columns[-1] + 1 :]).strip():
                raise InputError(f"{stray!r} lies outside the dots; widen the picture")
            facts += read_row(line.ljust(columns[-1] + 1), columns, index // 2 + 1)
        except InputError as error:
            raise node.error(str(error), index) from None
    return Drawn(tuple(facts), Grid(len(lines) // 2, len(columns) - 1))


def _between(line: str, columns: list[int]) -> Iterator[tuple[int, str]]:
    for col, (left, right) in enumerate(pairwise(columns), 1):
        if (text := line[left + 1 : right].strip()) not in ("", "."):
            yield col, text


def _dot_row(line: str, columns: list[int], row: int) -> Iterator[Fact]:
    if line.count("+") != len(columns) or {line[index] for index in columns} != {"+"}:
        raise InputError("these dots are not under those of the first row; line them up")
    for col, text in _between(line, columns):
        if text != "x" and set(text) != {"-"}:
            raise InputError(f"{text!r} is no edge; write '---' for a line or 'x' for a cross")
        yield Mark(Edge("H", row, col), text != "x")


def _cell_row(line: str, columns: list[int], row: int) -> Iterator[Fact]:
    for col, text in _between(line, columns):
        if text == "_":
            yield Blank(Cell(row, col))
            continue
        if text not in ("0", "1", "2", "3", "4"):
            raise InputError(
                f"{text!r} is no clue; write 0 to 4, '_' or '.', with '|' and 'x' under the dots"
            )
        yield Clue(Cell(row, col), int(text))
    for col, index in enumerate(columns, 1):
        if line[index] in "|x":
            yield Mark(Edge("V", row, col), line[index] == "|")
        elif line[index] not in " .":
            raise InputError(f"{line[index]!r} is no edge; write '|' for a line or 'x' for a cross")
