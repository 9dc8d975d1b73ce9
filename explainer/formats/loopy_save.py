"""Loopy's save files, with the moves that the player has made."""

from __future__ import annotations

import re
from collections.abc import Iterator

from explainer.formats.context import Context, Outcome, quoted, unnamed_puzzle
from explainer.formats.loopy import check_game, read_description, read_parameters
from explainer.model.errors import InputError
from explainer.model.facts import Mark
from explainer.model.geometry import Edge, Grid
from explainer.model.plain_text import with_article
from explainer.model.puzzle import Puzzle

_OPENING = re.compile(r"^SAVEFILE:", re.MULTILINE)
_RECORD = re.compile(r"\s*([A-Z]+) *:([0-9]{1,9}):")
_MOVE_KEYS = ("MOVE", "SOLVE", "RESTART")
_CHANGE = re.compile(r"([0-9]{1,9})([ynu])")


def is_loopy_save(text: str) -> bool:
    return bool(_OPENING.search(text))


def read_loopy_saves(text: str, context: Context) -> list[Outcome]:
    return context.attempt_each(_read_save, text, _OPENING)


def _records(text: str, context: Context) -> Iterator[tuple[str, str, Context]]:
    position, end = 0, len(text.rstrip())
    while position < end:
        found = _RECORD.match(text, position)
        if not found or found.end() + int(found[2]) > len(text):
            raise context.at(position > 0).error("the save file is damaged or cut off here")
        context = context.at(text.count("\n", position, found.end()))
        position = found.end() + int(found[2])
        yield found[1], text[found.end() : position], context


def _read_save(text: str, context: Context) -> Puzzle:
    records = list(_records(text, context))
    values = {key: value for key, value, _ in records}
    if "GAME" in values:
        check_game(values["GAME"])
    for key in ("GAME", "CPARAMS", "DESC", "NSTATES", "STATEPOS"):
        if key not in values:
            raise InputError(f"the save file has no {key} record; it may be cut off")
    grid = read_parameters(values["CPARAMS"])
    clues = read_description(values["DESC"], grid)
    states, position = (_count(key, values[key]) for key in ("NSTATES", "STATEPOS"))
    moves = [record for record in records if record[0] in _MOVE_KEYS]
    if len(moves) != states - 1:
        raise InputError(
            f"the save file promises {states - 1} moves but holds {len(moves)}; it may be cut off"
        )
    if position > states:
        raise InputError(f"STATEPOS is {position}, past the file's {states} states")
    return unnamed_puzzle(clues, _replay(moves[: position - 1], grid))


def _count(key: str, value: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", value):
        raise InputError(f"{key} should be a number from 1 up, not {quoted(value)}")
    return int(value)


def _replay(moves: list[tuple[str, str, Context]], grid: Grid) -> list[Mark]:
    edges = _numbered_edges(grid) if moves else []
    states: dict[int, str] = {}
    for key, value, context in moves:
        if key == "RESTART":
            states.clear()
            continue
        if _CHANGE.sub("", value.removeprefix("S")):
            raise context.error(f"{quoted(value)} is not a Loopy move")
        for number, state in _CHANGE.findall(value):
            if int(number) >= len(edges):
                raise context.error(f"{with_article(grid)} grid has no edge number {number}")
            states[int(number)] = state
    return [Mark(edges[number], state == "y") for number, state in states.items() if state != "u"]


def _numbered_edges(grid: Grid) -> list[Edge]:
    """Loopy numbers each cell's sides clockwise from the top, passing over those already met."""
    return list(dict.fromkeys(side for cell in grid.cells() for side in cell.sides))
