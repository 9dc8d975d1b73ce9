"""Cells in groups, each cell like or unlike the rest of its group, with undo."""

from __future__ import annotations

from collections.abc import Iterable

from explainer.engine.slots import OUTSIDE


class Partition:
    """Labels in one group differ at most in their last bit. The outside's is always 0."""

    def __init__(self, cells: Iterable[int]) -> None:
        self.label = {cell: cell for cell in (OUTSIDE, *cells)}
        self.members = {cell: [cell] for cell in self.label}
        self.merges: list[tuple[int, int, int]] = []

    def merge(self, one: int, other: int, unlike: int) -> list[int]:
        """Join two different groups, and return the cells whose labels changed."""
        label, members = self.label, self.members
        change = label[one] ^ label[other] ^ unlike
        kept, moved = label[one] & ~1, label[other] & ~1
        if moved == OUTSIDE or (kept != OUTSIDE and len(members[kept]) < len(members[moved])):
            kept, moved = moved, kept
        for cell in members[moved]:
            label[cell] ^= change
        members[kept] += members[moved]
        self.merges.append((kept, moved, change))
        return members[moved]

    def rewind(self, merge_count: int) -> None:
        label, members = self.label, self.members
        while len(self.merges) > merge_count:
            kept, moved, change = self.merges.pop()
            for cell in members[moved]:
                label[cell] ^= change
            del members[kept][-len(members[moved]) :]
