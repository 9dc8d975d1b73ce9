"""Runs the lazy rules: joins cells into groups of known relation, stating no fact on the way."""

from __future__ import annotations

from attrs import evolve

from explainer.engine.compile.program import Program
from explainer.engine.compile.watched_relations import watched_on
from explainer.engine.conditions.walks import Router
from explainer.engine.state.board import Board
from explainer.engine.state.firing import Firing
from explainer.engine.state.slots import (
    KIND,
    OPPOSITE,
    PAIR,
    SAME,
    UNRELATED,
    negation,
    pair_of,
    pair_slot,
)


def colour(board: Board, program: Program) -> int | None:
    """Catch up with the trail. If a fact is at odds with the groups, return its time."""
    over_edges, over_notes = "edges" in program.routes, "notes" in program.routes
    beside, label = board.layout.beside, board.colours.label
    start = board.coloured_until
    board.colours_follow_edges, board.colours_follow_notes = over_edges, over_notes
    for time, (slot, _, mask, _, _) in enumerate(board.trail[start:], start):
        if over_edges and slot in beside:
            one, other = beside[slot]
        elif over_notes and slot & KIND == PAIR:
            one, other = pair_of(slot)
        else:
            continue
        # A line's mask is that of `opposite`, and a cross's that of `same`.
        unlike = mask == OPPOSITE
        difference = label[one] ^ label[other]
        if difference > 1:
            _show_relations(board, program, board.colours.merge(one, other, unlike))
        elif difference != unlike:
            return time
    board.coloured_until = len(board.trail)
    return None


def is_coloured(board: Board) -> bool:
    """Whether every decided edge has joined the groups of its two cells, with no clash."""
    return board.colours_follow_edges and board.coloured_until == len(board.trail)


def _show_relations(board: Board, program: Program, moved: list[int]) -> None:
    if not (watched := board.by_clues[program.interests]):
        watched |= watched_on(board, program.interests)
    values, label = board.values, board.colours.label
    board.copy_relations(
        [
            (slot, UNRELATED, SAME + difference, None, -1)
            for cell in moved
            for slot, other in watched[cell]
            if (difference := label[cell] ^ label[other]) < 2 and values[slot] == UNRELATED
        ]
    )


def clash_at(board: Board, program: Program, time: int) -> Firing:
    """The route that contradicts the fact at which `colour` stopped."""
    slot, _, mask, _, _ = board.trail[time]
    cells = pair_of(slot) if slot & KIND == PAIR else board.layout.beside[slot]
    router = Router(board, program, time)
    stated = pair_slot(*cells), mask
    if slot & KIND == PAIR:
        firing, clash = router.derive(negation(stated)), stated
    else:
        firing, clash = router.walk(cells[0], [(slot, cells[1])]), negation(stated)
    return evolve(firing, time=time + 1, depth=board.depth, clash=clash)
