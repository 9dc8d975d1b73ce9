"""What the practice page loads: a script with each technique's drills, and one for each puzzle."""

from __future__ import annotations

import json
from collections.abc import Sequence
from itertools import chain
from typing import Any

from attrs import astuple, evolve, frozen

from explainer.analysis.teaching.drills.bank import positions_for
from explainer.analysis.teaching.drills.positions import rules_for, trusted_drill
from explainer.analysis.teaching.moments import USED, Moment
from explainer.analysis.teaching.replies import Replies, replies_to, replies_to_puzzle
from explainer.formats.drill_bank import Banked
from explainer.model.area import Area
from explainer.model.drill import Drill, Position
from explainer.model.facts import cells_of
from explainer.model.tiers import BASICS
from explainer.model.trace import every_step
from explainer.publish.lessons.answer_sheet import AnswerSheet
from explainer.publish.practice.bearings import can_be_turned, with_bearings
from explainer.render.drill_text import task_of
from explainer.render.story import marks_in
from explainer.rulebook.book import Rulebook

# In cells a side: a larger part of the board is no close-up.
_LARGEST_CROP = 5


@frozen
class DrillSet:
    """`needs` has, for each position, the other techniques that its plainest move takes."""

    rule_id: str
    needs: Sequence[Sequence[str]]
    script: str


def drill_set(rule_id: str, bank: Sequence[Banked], book: Rulebook) -> DrillSet:
    """A position that these rules would answer otherwise is left out."""
    book = rules_for(rule_id, book)
    found = (
        trusted_drill(position, book[rule_id], book) for position in positions_for(rule_id, bank)
    )
    pieces: dict[str, int] = {}
    drills = [_drill_data(drill, book, pieces) for drill in found if drill]
    data = {"drills": drills, "pieces": [with_bearings(piece) for piece in pieces]}
    return DrillSet(rule_id, [each["needs"] for each in drills], _script(data))


def puzzle_script(position: Position, known: Rulebook) -> str:
    replies = replies_to_puzzle(position.puzzle, position.solution, known)
    return _script({"clues": position.puzzle.clues, "sheet": AnswerSheet(replies, known).to_json()})


def drill_replies(drill: Drill, book: Rulebook) -> Replies:
    first = drill.uses[0]
    rule = book[first[-1].rule if drill.is_for_a_clash else drill.technique.id]
    replies = replies_to(Moment(drill.puzzle, USED, drill.uses), rule, drill.solution)
    # The judge reads the notes of other moves off the board, and each reason costs the build time.
    helps = {note: steps for note, steps in replies.helps.items() if {*steps} <= {*first}}
    return evolve(replies, helps=helps, takes_any_mark=False)


def _drill_data(drill: Drill, book: Rulebook, pieces: dict[str, int]) -> dict[str, Any]:
    sheet: Any = AnswerSheet(drill_replies(drill, book), book, pieces=pieces).to_json()
    (hint,), puzzle = sheet["hints"], drill.puzzle
    hint["where"] = with_bearings(hint["where"])
    if hint["what"] != book[drill.technique.id].spot:
        hint["what"] = with_bearings(hint["what"])
    given = marks_in(puzzle.marks)
    letters = ("xl"[edge in drill.solution] for edge in puzzle.grid.edges())
    edges = zip(puzzle.grid.edges(), letters, strict=True)
    rules = book.techniques_in(drill.uses[0])
    crop = _crop(drill, Area(*hint["outline"]))
    return {
        "task": task_of(drill),
        "clues": puzzle.clues,
        "edges": "".join(letter.upper() if edge in given else letter for edge, letter in edges),
        "crop": crop and astuple(crop),
        "needs": [r.id for r in rules if r.tier != BASICS and r.id != drill.technique.id],
        "turns": all(
            can_be_turned(book[each.id]) for each in book.techniques_in(chain(*drill.uses))
        ),
        "sheet": {key: sheet[key] for key in ("tool", "answers", "helps", "hints", "reasons")},
    }


def _crop(drill: Drill, outline: Area) -> Area | None:
    """All that the plainest move rests on, if that is a small part of the board."""
    grid = drill.puzzle.grid
    facts = (fact for s in every_step(drill.uses[0]) for fact in (*s.premises, *s.conclusions))
    crop = outline.joined(Area.around(cell for fact in facts for cell in cells_of(fact, grid)))
    return crop if max(crop.rows, crop.cols) <= _LARGEST_CROP and crop != Area.whole(grid) else None


def _script(data: object) -> str:
    """A page at a `file:` address cannot fetch, but it can add a script, and hear from it."""
    detail = json.dumps(data, separators=(",", ":"))
    return f'document.currentScript.dispatchEvent(new CustomEvent("data",{{detail:{detail}}}));\n'
