"""The condition `fence`: dots that decided edges fence off, and the loose ends among them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from attrs import frozen

from explainer.engine.conditions.colouring import is_coloured
from explainer.engine.conditions.flooding import piece_of
from explainer.engine.conditions.parts import (
    area_evidence,
    part_of,
    undecided_pieces,
    undecided_without,
)
from explainer.engine.conditions.query import Found, Query
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Evidence, Witness
from explainer.engine.state.slots import ARMS, DOTS, KIND, LINE, UNDECIDED, ends_of
from explainer.rulebook.rule import Variable

# The dots, the doors in the fence round them, and the anchor.
_Area = tuple[Collection[int], Sequence[int], int]


def fence(query: Query) -> Iterator[Found]:
    """Further marks can only shrink an area, so a limit on its size loses no conclusion."""
    board, most, is_odd = query.board, query["most-dots"], query["ends"] == "odd"
    assert isinstance(most, int | None)
    if query["round"]:
        areas = list(_listed(query, most))
    elif most and query["doors"]:
        areas = board.view(_WithOneDoor(most))
    elif is_odd and is_coloured(board):
        return  # it would have been a clash of colours
    else:
        pieces = undecided_pieces(board)
        areas = [(dots, (), min(dots)) for dots in pieces if _is_worth_counting(board, dots, most)]
    for dots, doors, anchor in areas:
        ends = sum(_lines_at(board, dot, doors) % 2 for dot in dots)
        if ends % 2 == is_odd:
            values = {"fence": part_of(board, dots), "doors": doors}
            yield Found(values, partial(_witness, board, dots, doors, ends), anchor)


def _lines_at(board: Board, dot: int, doors: Collection[int]) -> int:
    return sum(board.values[dot + arm] == LINE and dot + arm not in doors for arm, _ in ARMS)


def _witness(board: Board, dots: Collection[int], doors: Sequence[int], ends: int) -> Witness:
    values = board.values
    cited = {
        dot + arm
        for dot in dots
        for arm, step in ARMS
        if dot + step not in dots or values[dot + arm] == LINE
    }
    evidence = {
        "fence": area_evidence(board, dots),
        "doors": Evidence("edges", edges=doors),
        "holding": Evidence("ends", ends=ends),
    }
    return Witness([(edge, values[edge]) for edge in sorted(cited.difference(doors))], evidence)


def _is_worth_counting(board: Board, dots: Collection[int], most: int | None) -> bool:
    """A dot with one undecided edge is left to the basics, which are always on."""
    onward = undecided_without(board, ())
    return len(dots) <= (most or 0) and all(len(list(onward(dot))) > 1 for dot in dots)


@frozen(cache_hash=True)
class _WithOneDoor:
    """A view of the board, for `Board.view`."""

    most: int

    def __call__(self, board: Board) -> list[_Area]:
        doors = board.view(Board.undecided_edges)
        if is_coloured(board):
            # A fence is a walk over decided edges from one side of its door to the other.
            label, beside = board.colours.label, board.layout.beside
            doors = [door for door in doors if label[beside[door][0]] ^ label[beside[door][1]] < 2]
        areas: list[_Area] = []
        for door in doors:
            ends, onward = ends_of(door), undecided_without(board, (door,))
            for dots in sorted((piece_of(end, onward, self.most) for end in ends), key=len):
                if not dots.issuperset(ends) and _is_worth_counting(board, dots, self.most):
                    areas.append((dots, (door,), door & ~KIND))
        return areas


def _listed(query: Query, most: int | None) -> Iterator[_Area]:
    """The rule's own dots wherever its match fits, with all that undecided edges join to them."""
    board, values = query.board, query.board.values
    listed, listed_doors = query.listed("round"), query.listed("doors")
    most = max(most or 0, len(set(listed)))
    on_grid = {cell + step for cell in board.layout.cells for step in DOTS}
    for anchor in sorted({dot - offset for dot in on_grid for offset in listed}):
        if any(values[anchor + slot] & ~mask for slot, mask in query.pattern.match):
            continue
        dots = {anchor + offset for offset in listed}
        doors = [anchor + offset for offset in listed_doors]
        if isinstance(query["doors"], Variable):
            leaving = (dot + arm for dot in dots for arm, step in ARMS if dot + step not in dots)
            doors = [edge for edge in leaving if values[edge] == UNDECIDED]
            if len(doors) != 1:
                continue
        onward = undecided_without(board, doors)
        dots = dots.union(*(piece_of(dot, onward, most) for dot in dots))
        if len(dots) <= most and not any(dots.issuperset(ends_of(door)) for door in doors):
            yield dots, doors, anchor
