"""The numbers behind the charts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from explainer.model.audit import Audit, Grade, Wave

TOP_OF_SCALE = 10
BINS_PER_POINT = 2


def profile(waves: Sequence[Wave], columns: int) -> list[Wave]:
    """The solve cut into equal shares of the edges, each shown by the hardest wave in it."""
    by_edge = [wave for wave in waves for _ in range(wave.edges)]
    total, columns = len(by_edge), min(columns, len(by_edge))
    shares = (by_edge[n * total // columns : (n + 1) * total // columns] for n in range(columns))
    return [max(share, key=lambda wave: wave.difficulty) for share in shares]


def crux_column(grade: Grade, columns: Sequence[Wave]) -> int:
    """Waves that are equal in value are told apart by identity."""
    crux = grade.waves[grade.crux.wave]
    return next((n for n, wave in enumerate(columns) if wave is crux), 0)


def histogram(audits: Iterable[Audit]) -> list[tuple[float, int]]:
    """Each bin's lowest difficulty, and how many puzzles fall in it."""
    bins = TOP_OF_SCALE * BINS_PER_POINT
    scores = (audit.difficulty for audit in audits if audit.difficulty is not None)
    counts = Counter(min(int(score * BINS_PER_POINT), bins - 1) for score in scores)
    return [(number / BINS_PER_POINT, counts[number]) for number in range(bins)]


def percent(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"
