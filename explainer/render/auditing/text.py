"""One puzzle's audit, for the terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

from explainer.language.grammar import counted
from explainer.language.phrases import puzzle_name
from explainer.model.audit import NONE, Ambiguity, Audit, Grade, Needs, Position
from explainer.model.facts import Mark
from explainer.model.plain_text import one_line
from explainer.model.tiers import BASICS, SEARCH, TIERS
from explainer.model.trace import Technique
from explainer.render.auditing import wording
from explainer.render.auditing.profile import crux_column, profile
from explainer.render.story import marks_in
from explainer.render.text import CONFLICT_CAPTION, NEW_MARKS_KEY, board_text, unlisted_clues

_MARGIN = 14
_PROFILE_WIDTH = 50
# Keeps a name with its count while lines are wrapped.
_GLUE = "\N{NO-BREAK SPACE}"

Row = tuple[str, str]


def audit_line(audit: Audit, id_width: int = 0) -> str:
    """One line of a batch."""
    start = f"{one_line(audit.id):{id_width}}  {audit.puzzle.grid!s:>7}"
    stopped = f"unfinished: {one_line(audit.unfinished)}" if audit.unfinished else ""
    if not audit.grade:
        return f"{start}  {wording.verdict(audit)}  {stopped}".rstrip()
    required = f"requires {', '.join(audit.required)}" if audit.required else ""
    grade = f"{audit.tier:9}  {audit.grade.difficulty:5.2f} {audit.band:9}"
    return f"{start}  {grade}  {stopped or required}".rstrip()


def audit_text(
    audit: Audit, techniques: Sequence[Technique], *, width: int = 100, evidence: bool = False
) -> str:
    """With `evidence`, the position in which each required technique is missed."""
    rows = [("Solutions", audit.solutions), ("Unfinished", one_line(audit.unfinished))]
    boards: list[str] = []
    if audit.ambiguity:
        offered = wording.offered(audit, audit.ambiguity)
        said = wording.ambiguity(offered, has_repairs=bool(audit.repairs))
        rows += [("", sentence) for sentence in said]
        boards += _solutions(audit, audit.ambiguity)
    if audit.solutions == NONE and audit.conflict:
        rows.append(("", wording.least_conflict(audit)))
    if told := wording.repairs(audit):
        rows += _headed(
            "Repairs", [told[0], *(f"{n}. {each}" for n, each in enumerate(told[1:], 1))]
        )
    if audit.grade:
        rows += _graded(audit, audit.grade, techniques)
        boards += _crux(audit, audit.grade)
    if audit.needs and evidence:
        for rule, position in audit.needs.required.items():
            finds = audit.needs.openings[rule]
            opening = wording.opening(finds, audit.puzzle.grid)
            boards.append(f"Without {rule}, the rules stop at this position.\n{opening}")
            boards.append(_board(audit, position, finds))
    boards += _clue_boards(audit)
    table = "\n".join(_row(head, text, width) for head, text in rows if text)
    return "\n\n".join([f"{puzzle_name(audit.puzzle)} ({audit.puzzle.grid})\n{table}", *boards])


def _graded(audit: Audit, grade: Grade, techniques: Sequence[Technique]) -> Iterator[Row]:
    yield "Tier", f"{grade.tier}: {wording.tier_meaning(grade.tier)}"
    yield "Difficulty", f"{grade.difficulty:.2f} of 10, {audit.band}"
    yield from (("", line.replace(" ", _GLUE)) for line in _chart(grade))
    move = f" See move {audit.crux_move} of `solve`." if audit.crux_move else ""
    yield "Crux", wording.crux(audit, grade, {}) + move
    if audit.needs:
        yield from _needs(audit.needs)
    elif grade.tier == SEARCH:
        yield "Required", wording.AT_SEARCH
    yield from _headed("Used", list(_used(audit, techniques)))
    if audit.longest_what_if:
        yield "What-ifs", f"the longest has {counted(audit.longest_what_if, 'step')}"
    if audit.spare_clues is not None:
        yield from _headed("Spare clues", wording.spare_clues(audit))


def _chart(grade: Grade) -> Iterator[str]:
    """Difficulty along the solve, a row for each point."""
    columns = profile(grade.waves, _PROFILE_WIDTH)
    heights = [max(int(wave.difficulty), 1) for wave in columns]
    for level in range(max(heights), 0, -1):
        yield f"{level:2} |{''.join(' #'[height >= level] for height in heights)}".rstrip()
    crux = crux_column(grade, columns)
    yield f"   +{'-' * crux}^{'-' * (len(columns) - crux - 1)}"
    yield "    from the empty board to the solution; ^ is the crux"


def _used(audit: Audit, techniques: Sequence[Technique]) -> Iterator[str]:
    for tier in TIERS:
        counts = {
            t.id: audit.used[t.id] for t in techniques if t.tier == tier and t.id in audit.used
        }
        if counts and tier == BASICS:
            yield f"{tier}: {counted(sum(counts.values()), 'step')}"
        elif counts:
            yield f"{tier}: {', '.join(f'{rule}{_GLUE}({n})' for rule, n in counts.items())}"


def _needs(needs: Needs) -> Iterator[Row]:
    required = [
        f"{rule}: without it, {wording.stuck(position)}"
        for rule, position in needs.required.items()
    ]
    choices = [
        f"A solver needs {wording.either([rule, *others])}."
        for rule, others in needs.alternatives.items()
    ]
    yield from _headed("Required", (required or [wording.none_required(needs)]) + choices)
    yield "Sufficient", ", ".join(["the basics", *needs.sufficient])


def _crux(audit: Audit, grade: Grade) -> Iterator[str]:
    crux = grade.crux
    if grade.tier != BASICS:
        yield "The crux." + f" {NEW_MARKS_KEY}" * bool(crux.finds)
        yield _board(audit, crux.position, crux.finds)


def _board(audit: Audit, position: Position, finds: Sequence[Mark]) -> str:
    return board_text(audit.puzzle, marks_in([*position.marks(), *finds]), new=marks_in(finds))


def _solutions(audit: Audit, found: Ambiguity) -> Iterator[str]:
    differing = set(found.loops[0]) ^ set(found.loops[1])
    for number, loop in enumerate(found.loops, 1):
        yield f"Solution {number}, with === and # where it differs:"
        yield board_text(audit.puzzle, dict.fromkeys(loop, True), new=differing)


def _clue_boards(audit: Audit) -> Iterator[str]:
    lists = {
        CONFLICT_CAPTION: audit.conflict,
        "The clues to add:": wording.offered(audit, audit.ambiguity).fix if audit.ambiguity else (),
    }
    for number, repair in enumerate(audit.repairs or (), 1):
        lists[f"The clues that repair {number} adds:"] = repair.added
    for tier in TIERS:
        spare = tuple(each.clue for each in audit.spare_clues or () if each.tier == tier)
        lists[f"Without any one of these clues, the tier is {tier}:"] = spare
    for caption, clues in lists.items():
        for captioned in unlisted_clues(caption, clues, audit.puzzle.grid):
            yield from captioned


def _headed(head: str, lines: Sequence[str]) -> Iterator[Row]:
    return ((head if number == 0 else "", line) for number, line in enumerate(lines))


def _row(head: str, text: str, width: int) -> str:
    return textwrap.fill(
        text,
        max(width, _MARGIN + _PROFILE_WIDTH + 12),
        initial_indent=f"  {head}".ljust(_MARGIN),
        subsequent_indent=" " * _MARGIN,
        break_on_hyphens=False,
    ).replace(_GLUE, " ")
