"""The writer's own route: some edges, to be decided first and in their order."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import evolve

from explainer import engine
from explainer.model.budget import Budget
from explainer.model.errors import InputError
from explainer.model.facts import Mark
from explainer.model.geometry import Edge, Grid
from explainer.model.notes import Notes
from explainer.model.trace import Step, Trace, marks_of
from explainer.rulebook.book import Rulebook


def check_edges(notes: Notes, grid: Grid) -> None:
    named = {"route": notes.route, "remarks": notes.remarks, "pictures": notes.pictures or ()}
    for key, edges in named.items():
        for edge in edges:
            if edge not in grid:
                raise InputError(f"in the notes' '{key}', {edge} is off the {grid} grid")


def steps_along(route: Sequence[Edge], log: Trace, book: Rulebook, budget: Budget) -> list[Step]:
    """Each edge gets just the steps that it needs. `book` holds the rules of the log's tier."""
    position, known, steps = log.puzzle, log.position(), list[Step]()
    route = list(dict.fromkeys(route))
    for number, edge in enumerate(route, 1):
        if edge not in known:
            raise InputError(f"the route cannot be followed: {edge} is not decided. {log.reason}")
        if (mark := Mark(edge, known[edge])) in position.marks:
            continue
        later, near = route[number:], position.grid.nearest_cell(edge)
        chain = engine.decide(position, mark, book, budget, near=near, sparing=later)
        chain = chain or engine.decide(position, mark, book, budget, near=near)
        if early := [each.edge for each in marks_of(chain[:-1]) if each.edge in later]:
            raise InputError(
                f"the route cannot be followed: at tier {log.tier}, {edge} is decided only "
                f"after {early[0]}; put {early[0]} first"
            )
        steps += chain
        position = evolve(position, marks=position.marks + marks_of(chain))
    return steps
