"""Puzzles whose grade is far from what their own label says."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from explainer.model.audit import Audit
from explainer.model.coverage import Mislabelled
from explainer.model.geometry import Grid

# Each publisher means something else by "hard", so a label is judged by the puzzles that bear it.
ENOUGH_PEERS = 5
FAR_FROM_PEERS = 1.5
# Where too few bear it, a common word has its usual meaning, which is looser.
FAR_FROM_WORD = 2.5
_USUAL = {
    word: difficulty
    for difficulty, words in (
        (1.5, ("beginner", "trivial", "very easy", "gentle")),
        (2.0, ("easy", "simple")),
        (3.5, ("normal", "medium", "moderate", "intermediate")),
        (4.0, ("tricky",)),
        (5.0, ("hard", "tough", "difficult", "advanced")),
        (6.5, ("very hard", "expert", "extreme", "fiendish")),
    )
    for word in words
}


def mislabelled(audits: Sequence[Audit]) -> Iterator[Mislabelled]:
    graded = [
        (index, label, audit.puzzle.grid, audit.difficulty)
        for index, audit in enumerate(audits)
        if (label := (audit.puzzle.label or "").strip().casefold()) and audit.difficulty is not None
    ]
    peers: dict[tuple[str, Grid | None], list[float]] = defaultdict(list)
    for _, label, grid, difficulty in graded:
        peers[label, grid].append(difficulty)
        peers[label, None].append(difficulty)
    typical = {key: median(group) for key, group in peers.items() if len(group) >= ENOUGH_PEERS}
    for index, label, grid, difficulty in graded:
        expected, far = typical.get((label, grid), typical.get((label, None))), FAR_FROM_PEERS
        if expected is None:
            expected, far = _USUAL.get(label), FAR_FROM_WORD
        if expected is not None and abs(difficulty - expected) >= far:
            yield Mislabelled(index, round(expected, 2))
