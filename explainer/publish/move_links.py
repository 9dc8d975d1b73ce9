"""The links under each move of a walkthrough."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from urllib.parse import quote

from explainer.model.moves import Move
from explainer.publish import addresses
from explainer.render.player import Link, Links


def move_links(root: str, proof: Callable[[Move], str] | None = None) -> Links:
    """`proof` gives the address of a key move's proof graph."""

    def links(move: Move) -> Iterator[Link]:
        yield Link("Learn this technique", root + addresses.technique(move.technique.id))
        yield Link("Continue from here", root + addresses.SOLVE_FROM + "{position}")
        if proof and move.key:
            yield Link("Proof graph", root + quote(proof(move)))

    return links
