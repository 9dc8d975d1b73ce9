"""Facts and places in plain words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from attrs import frozen

from explainer.engine.state.board import Board
from explainer.engine.state.slots import OUTSIDE, cell_at, edge_at
from explainer.model.facts import Clue, CornerNote, Fact, Mark, Relation
from explainer.model.geometry import COMPASS, Cell, Corner, Dot, Edge, Grid
from explainer.model.words import COUNTS, DIRECTIONS, MOST_LISTED, SIDE_NAMES

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def counted(number: int, noun: str, plural: str = "") -> str:
    word = _NUMBERS[number] if number < len(_NUMBERS) else str(number)
    return f"{word} {noun if number < 2 else plural or noun + 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    comma = "," if conjunction == "then" or any(" and " in item for item in items) else ""
    return f"{', '.join(items[:-1])}{comma} {conjunction} {items[-1]}"


def cell_name(cell: int) -> str:
    return "the outside" if cell == OUTSIDE else str(cell_at(cell))


def cell_names(cells: Collection[int]) -> str:
    names = [cell_name(cell) for cell in sorted(cells) if cell != OUTSIDE]
    if len(names) > MOST_LISTED:
        names = [f"the {len(names)} cells from {names[0]} to {names[-1]}"]
    return listed(names + [cell_name(OUTSIDE)] * (OUTSIDE in cells))


def edge_names(board: Board, edges: Iterable[int]) -> str:
    return Phrases(board.grid).edges([edge_at(edge) for edge in edges])


def clue_name(board: Board, cell: int) -> str:
    return f"the {board.clues[cell]} at {cell_name(cell)}"


@frozen
class Phrases:
    """Edges and dots are named after a `focus` cell if they touch one. `it` is called "its"."""

    grid: Grid
    focus: Sequence[Cell] = ()
    it: Cell | None = None

    def cell(self, cell: Cell) -> str:
        return str(cell) if cell in self.grid else "the outside"

    def dot(self, dot: Dot) -> str:
        around = [
            Corner(Cell(dot.row - ("S" in compass), dot.col - ("E" in compass)), compass)
            for compass in COMPASS
        ]
        corner = min(around, key=lambda each: self._preference(each.cell))
        return f"the {DIRECTIONS[corner.compass]} of {self.cell(corner.cell)}"

    def corner(self, corner: Corner) -> str:
        if corner.cell == self.it:
            return f"its {DIRECTIONS[corner.compass]} corner"
        if corner.cell in self.grid:
            return f"the {DIRECTIONS[corner.compass]} corner of {corner.cell}"
        edges = [side for side in corner.sides if side in self.grid]
        return f"the outer corner that holds {self.edges(edges)}"

    def edges(self, edges: Sequence[Edge]) -> str:
        edges = [edge for edge in edges if edge in self.grid]
        if not edges:
            return "the space beyond the border"
        if len(edges) > MOST_LISTED:
            return f"{len(edges)} edges"
        shared = Counter(cell for edge in edges for cell in edge.cells)
        sides: dict[Cell, list[int]] = {}
        for edge in edges:
            cell = min(edge.cells[::-1], key=lambda each: (*self._preference(each), -shared[each]))
            sides.setdefault(cell, []).append(cell.sides.index(edge))
        cells = sorted(sides, key=lambda cell: (cell != self.it, cell))
        return listed([self._sides(cell, sides[cell]) for cell in cells])

    def _preference(self, cell: Cell) -> tuple[bool, int]:
        focus = self.focus
        return cell not in self.grid, focus.index(cell) if cell in focus else len(focus)

    def _sides(self, cell: Cell, indexes: list[int]) -> str:
        if len(indexes) == len(SIDE_NAMES):
            return "all four of its sides" if cell == self.it else f"all four sides of {cell}"
        names = listed([SIDE_NAMES[index] for index in sorted(indexes)])
        return f"its {names}" if cell == self.it else f"the {names} of {cell}"

    def statement(self, facts: Sequence[Fact], link: str = "") -> str:
        """The facts as one clause. With `link`, such as "were", that verb is used throughout."""
        clauses = []
        for line, one, many in ((True, "a line", "lines"), (False, "a cross", "crosses")):
            if edges := [
                fact.edge for fact in facts if isinstance(fact, Mark) and fact.line == line
            ]:
                verb = link or ("is" if len(edges) == 1 else "are")
                clauses.append(f"{self.edges(edges)} {verb} {one if len(edges) == 1 else many}")
        clauses += [self._clause(fact, link) for fact in facts if not isinstance(fact, Mark)]
        if len(clauses) == 2 and all(" of " in clause for clause in clauses):
            return ", and ".join(clauses)
        return listed(clauses)

    def _clause(self, fact: Fact, link: str) -> str:
        match fact:
            case Clue(cell, value):
                return f"{cell} {link or 'is'} a {value}"
            case CornerNote(corner, counts):
                return f"{self.corner(corner)} {'had' if link else 'has'} {COUNTS[counts]}"
            case Relation(first, None, same):
                return f"{first} {link or 'is'} {'outside' if same else 'inside'}"
            case Relation(first, second, same):
                sides = "the same side" if same else "opposite sides"
                return f"{first} and {second} {link or 'are'} on {sides} of the loop"
        return "that is impossible"
