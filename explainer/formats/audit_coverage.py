"""A collection's coverage as JSON, and its matrix as CSV."""

from __future__ import annotations

import csv
import io

from explainer.model.coverage import Coverage, Learning
from explainer.model.plain_text import one_line

_COLUMNS = (
    *("id", "title", "author", "label", "rows", "cols", "solutions", "tier", "difficulty", "band"),
    *("required", "sufficient", "unfinished", "version", "rules_hash"),
)


def coverage_to_json(coverage: Coverage) -> dict[str, object]:
    audits = coverage.audits
    return {
        "format": "slitherlink-coverage",
        "version": audits[0].version if audits else None,
        "rules_hash": audits[0].rules_hash if audits else None,
        "tiers": [
            {"tier": each.tier, "puzzles": each.puzzles, "finished": round(each.finished, 4)}
            for each in coverage.tiers
        ],
        "techniques": [
            {
                "id": use.technique.id,
                "name": use.technique.name,
                "tier": use.technique.tier,
                "used": use.used,
                "required": use.required,
                "best_example": None if use.best_example is None else audits[use.best_example].id,
            }
            for use in coverage.techniques
        ],
        "unexercised": [technique.id for technique in coverage.unexercised],
        "order": [{"id": audits[each.index].id, "new": list(each.new)} for each in coverage.order],
        "learning": coverage.learning and _learning_json(coverage.learning),
        "duplicates": [[audits[index].id for index in group] for group in coverage.duplicates],
        "mislabelled": [
            {
                "id": audits[each.index].id,
                "label": audits[each.index].puzzle.label,
                "difficulty": audits[each.index].difficulty,
                "expected": each.expected,
            }
            for each in coverage.mislabelled
        ],
        "unread": list(coverage.unread),
        "warnings": list(coverage.warnings),
        "failed": [
            {"id": audits[each.index].id, "reason": each.reason} for each in coverage.failed
        ],
        "puzzles": [
            {
                "id": audit.id,
                "solutions": audit.solutions,
                "tier": audit.tier,
                "difficulty": audit.difficulty,
                "used": dict(audit.used),
                "required": audit.needs and list(audit.needs.required),
            }
            for audit in audits
        ],
    }


def _learning_json(learning: Learning) -> dict[str, object]:
    order = [
        {
            "id": each.technique.id,
            "name": each.technique.name,
            "family": each.family,
            "finished": each.finished,
            "share": round(each.finished / learning.puzzles, 4),
        }
        for each in learning.order
    ]
    return {"puzzles": learning.puzzles, "basics": learning.basics, "order": order}


def coverage_csv(coverage: Coverage) -> str:
    """A row for each puzzle. Under each technique it says `required`, `used` or `unused`."""
    ids = [use.technique.id for use in coverage.techniques]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([*_COLUMNS, *ids])
    for audit in coverage.audits:
        puzzle = audit.puzzle
        writer.writerow(
            [
                *map(_inert, (puzzle.id, puzzle.title, puzzle.author, puzzle.label)),
                *(puzzle.rows, puzzle.cols, audit.solutions),
                *(audit.tier, audit.difficulty, audit.band),
                *(" ".join(audit.required or ()), " ".join(audit.sufficient or ())),
                *(_inert(audit.unfinished), audit.version, audit.rules_hash),
                *(audit.use_of(rule) if audit.grade else "" for rule in ids),
            ]
        )
    return text.getvalue()


def _inert(text: str | None) -> str:
    """A spreadsheet would run text that starts like a formula."""
    text = one_line(text or "")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
