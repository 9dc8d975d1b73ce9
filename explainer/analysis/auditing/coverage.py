"""Sums up the audits of a collection."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from explainer.analysis.auditing.labels import mislabelled
from explainer.analysis.auditing.learning import learning_of
from explainer.analysis.auditing.ordering import teaching_order
from explainer.model.audit import REQUIRED, Audit
from explainer.model.coverage import Coverage, TechniqueUse, TierShare
from explainer.model.puzzle import BLANK, UNKNOWN_CLUE, Puzzle
from explainer.model.symmetry import TURNS
from explainer.model.tiers import BASICS, TIERS, height
from explainer.model.trace import Technique
from explainer.rulebook.book import Rulebook, shipped_rules


def coverage_of(
    audits: Iterable[Audit], rules: Rulebook | None = None, *, learning: bool = True
) -> Coverage:
    """The basics are left out of `techniques`: every puzzle takes them for granted.

    The order of `learning` is the one part that solves the puzzles again.
    """
    audits, book = tuple(audits), rules or shipped_rules()
    techniques = [rule.technique for rule in book if rule.tier != BASICS]
    duplicates = _duplicates(audits)
    return Coverage(
        audits=audits,
        techniques=tuple(_use_of(technique, audits) for technique in techniques),
        tiers=tuple(_tier_shares(audits)),
        order=tuple(teaching_order(audits, techniques, duplicates)),
        duplicates=duplicates,
        mislabelled=tuple(mislabelled(audits)),
        learning=learning_of(audits, book) if learning else None,
    )


def _use_of(technique: Technique, audits: Sequence[Audit]) -> TechniqueUse:
    users = [index for index, audit in enumerate(audits) if technique.id in audit.used]
    required = sum(audits[index].use_of(technique.id) == REQUIRED for index in users)
    best = min(users, key=lambda index: _distractions(technique, audits[index]), default=None)
    return TechniqueUse(technique, len(users), required, best)


def _distractions(technique: Technique, audit: Audit) -> tuple[int, ...]:
    """The best example needs the technique and nothing harder, is small, and uses it often."""
    sufficient = audit.sufficient or ()
    return (
        audit.use_of(technique.id) != REQUIRED,
        height(audit.tier or technique.tier),
        technique.id not in sufficient,
        audit.puzzle.rows * audit.puzzle.cols,
        len(sufficient),
        -audit.used[technique.id],
    )


def _tier_shares(audits: Sequence[Audit]) -> Iterator[TierShare]:
    counts = Counter(audit.tier for audit in audits if audit.tier)
    finished = 0
    for tier in TIERS:
        finished += counts[tier]
        yield TierShare(tier, counts[tier], finished / max(counts.total(), 1))


def _duplicates(audits: Sequence[Audit]) -> tuple[tuple[int, ...], ...]:
    groups: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for index, audit in enumerate(audits):
        plain = Puzzle(tuple(row.replace(UNKNOWN_CLUE, BLANK) for row in audit.puzzle.clues))
        groups[min(turn.puzzle(plain).clues for turn in TURNS)].append(index)
    return tuple(tuple(group) for group in groups.values() if len(group) > 1)
