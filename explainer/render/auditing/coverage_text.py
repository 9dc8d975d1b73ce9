"""A collection's coverage, for the terminal."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from explainer.language.grammar import counted, listed
from explainer.model.audit import BANDS
from explainer.model.coverage import Coverage, Learning
from explainer.model.plain_text import one_line
from explainer.render.auditing import wording
from explainer.render.auditing.profile import percent

_BAR = 30
_MOST_ROWS = 20


def coverage_text(coverage: Coverage, width: int = 100) -> str:
    audits = coverage.audits
    verdicts = Counter(wording.verdict(audit) for audit in audits)
    tally = [f"{count:,} with {verdict}" for verdict, count in verdicts.most_common()]
    stopped = sum(bool(audit.unfinished) for audit in audits)
    opening = f"{counted(len(audits), 'puzzle')}: {listed(tally)}."
    parts = [opening + f" Not finished: {counted(stopped, 'audit')}." * bool(stopped)]
    parts.append(_section("Not read, and so not audited", coverage.unread))
    if coverage.order:
        parts += [_tiers(coverage), _bands(coverage), *_techniques(coverage, width)]
    if coverage.learning and coverage.learning.order:
        parts.append(_learning(coverage.learning))
    duplicates = [" = ".join(audits[index].id for index in group) for group in coverage.duplicates]
    parts.append(_section("The same puzzle, perhaps turned or mirrored", duplicates))
    mislabelled = [
        f"{audit.id}: {audit.difficulty:.2f}, where '{audit.puzzle.label}' is about {usual:.1f}"
        for audit, usual in ((audits[each.index], each.expected) for each in coverage.mislabelled)
    ]
    parts.append(_section("Graded far from their label", mislabelled))
    return "\n\n".join(filter(None, parts))


def left_out(coverage: Coverage) -> str:
    """What the teaching order lacks, if anything."""
    counts = (
        (len(coverage.audits) - coverage.graded, "puzzle", "with no grade"),
        (coverage.graded - len(coverage.order), "repeat", "of another puzzle"),
        (len(coverage.unread), "input", "that could not be read"),
    )
    return listed([f"{counted(count, noun)} {why}" for count, noun, why in counts if count])


def _tiers(coverage: Coverage) -> str:
    most = max(each.puzzles for each in coverage.tiers)
    rows = (
        f"{each.tier:10} {each.puzzles:7,}  {_bar(each.puzzles, most)}  {percent(each.finished):>4}"
        for each in coverage.tiers
    )
    return "\n".join([f"{'Tier':10} Puzzles  {'Can be finished after it':>{_BAR + 6}}", *rows])


def _bands(coverage: Coverage) -> str:
    counts = Counter(audit.band for audit in coverage.audits if audit.band)
    most = max(counts.values())
    rows = (f"{band:10} {counts[band]:7,}  {_bar(counts[band], most)}" for band, _ in BANDS)
    return "\n".join(["Difficulty Puzzles", *map(str.rstrip, rows)])


def _techniques(coverage: Coverage, width: int) -> Iterator[str]:
    room = max((len(use.technique.id) for use in coverage.techniques), default=0)
    rows = [
        f"{use.technique.id:{room}}  {use.technique.tier:9}  {use.used:6,}  {use.required:8,}  "
        + one_line(coverage.audits[use.best_example].id)
        for use in coverage.techniques
        if use.best_example is not None
    ]
    if rows:
        yield "\n".join([f"{'Technique':{room}}  Tier         Used  Required  Best example", *rows])
    if unused := [technique.id for technique in coverage.unexercised]:
        yield textwrap.fill(f"No puzzle uses: {', '.join(unused)}.", width, break_on_hyphens=False)


def _learning(learning: Learning) -> str:
    steps = [("the basics", learning.basics)]
    steps += ((each.technique.id, each.finished) for each in learning.order)
    heading = "Learn in this order"
    room = max(len(heading), *(len(name) for name, _ in steps))
    rows = (f"{name:{room}}  {n:8,}  {_bar(n, learning.puzzles)}".rstrip() for name, n in steps)
    return "\n".join([f"{heading:{room}}  Finished", *rows])


def _section(title: str, rows: Sequence[str]) -> str:
    shown = [f"  {one_line(row)}" for row in rows[:_MOST_ROWS]]
    if len(rows) > _MOST_ROWS:
        shown.append(f"  and {len(rows) - _MOST_ROWS:,} more, which --html and --coverage list")
    return "\n".join([f"{title}:", *shown]) if rows else ""


def _bar(count: int, most: int) -> str:
    return ("#" * -(-count * _BAR // most)).ljust(_BAR)
