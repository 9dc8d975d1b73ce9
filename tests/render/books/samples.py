"""A small real book, and one of blank boards in every shape."""

import random
from functools import cache

from attrs import evolve

import explainer
from explainer.analysis.books import book
from explainer.model.book import Book, Entry
from tests.analysis.auditing.samples import SOUND

MARKUP = '#read("a") *b* $c$ <d> @e \\ // f'


@cache
def small_book():
    first = evolve(SOUND[7], title=MARKUP, author="Петля & λύση")
    return book([first, *SOUND[:3]], title="Four <Loops>", sort="teaching")


def blank_book(sizes, title=None):
    puzzles = (explainer.Puzzle(["." * cols] * rows, title=title) for rows, cols in sizes)
    return Book("Blanks", frozenset(["solutions"]), tuple(map(Entry, puzzles)))


def awkward_book():
    rng = random.Random(1)
    sizes = [(200, 1), (1, 200), (45, 31), (20, 36), *[(7, 7)] * 7]
    sizes += [(rng.randint(1, 20), rng.randint(1, 20)) for _ in range(20)]
    return blank_book(sizes, "Long WORDS " * 30)
