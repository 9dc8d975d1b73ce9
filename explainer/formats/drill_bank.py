"""The bank of drills: positions and no words, a puzzle to a line.

A line has the `clues`, the cells `inside` the loop and, for each technique, the edges that are
decided at its drill. Each set is a hexadecimal number with a bit a cell or edge, the first lowest.
"""

from __future__ import annotations

import json
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from attrs import evolve, frozen

from explainer.model.drill import Position
from explainer.model.errors import InputError, located
from explainer.model.facts import Mark
from explainer.model.geometry import Edge
from explainer.model.puzzle import Puzzle

Place = TypeVar("Place")
_HEADING = {"format": "slitherlink-drills", "version": 1}


@frozen
class Banked:
    """One line. Its positions are made only when they are asked for."""

    puzzle: Puzzle
    inside: int
    decided: Mapping[str, int]

    @classmethod
    def of(cls, rule_id: str, position: Position) -> Banked:
        puzzle, grid = position.puzzle, position.puzzle.grid
        inside = _bits(grid.cells(), grid.cells_inside(position.solution))
        decided = _bits(grid.edges(), {mark.edge for mark in puzzle.marks})
        return cls(Puzzle(puzzle.clues), inside, {rule_id: decided})

    @property
    def start(self) -> Position:
        lines: set[Edge] = set()
        for cell in _chosen(self.puzzle.grid.cells(), self.inside):
            lines.symmetric_difference_update(cell.sides)
        return Position(self.puzzle, frozenset(lines))

    def position(self, rule_id: str) -> Position:
        lines = self.start.solution
        edges = _chosen(self.puzzle.grid.edges(), self.decided[rule_id])
        return Position(evolve(self.puzzle, marks=[Mark(e, e in lines) for e in edges]), lines)


def bank_from_text(text: str, source: str) -> list[Banked]:
    bank = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            value = json.loads(line)
            if number == 1:
                if value != _HEADING:
                    raise InputError(f"a bank of drills starts with {json.dumps(_HEADING)}")
                continue
            decided = {rule_id: int(bits, 16) for rule_id, bits in value["drills"].items()}
            bank.append(
                Banked(Puzzle(value["clues"].split("/")), int(value["inside"], 16), decided)
            )
        except InputError as error:
            raise InputError(located(source, number, str(error))) from None
        except (ValueError, TypeError, KeyError, AttributeError):
            raise InputError(located(source, number, "this is no line of a bank")) from None
    return bank


def bank_text(bank: Sequence[Banked]) -> str:
    """Entries of one puzzle share a line, and one with no drills has none."""
    lines: dict[tuple[str, int], dict[str, str]] = {}
    for each in bank:
        for rule_id, bits in each.decided.items():
            lines.setdefault(("/".join(each.puzzle.clues), each.inside), {})[rule_id] = f"{bits:x}"
    values = [
        {"clues": clues, "inside": f"{inside:x}", "drills": drills}
        for (clues, inside), drills in lines.items()
    ]
    return "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in (_HEADING, *values))


def _bits(every: Iterable[Place], chosen: Container[Place]) -> int:
    return sum(1 << index for index, place in enumerate(every) if place in chosen)


def _chosen(every: Iterable[Place], bits: int) -> Iterator[Place]:
    return (place for index, place in enumerate(every) if bits >> index & 1)
