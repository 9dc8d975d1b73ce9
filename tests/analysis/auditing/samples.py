"""Generated puzzles, their audits, and rulebooks that put a small puzzle in a high tier."""

from functools import cache

from explainer import Puzzle, audit, shipped_rules


def puzzle(clues, name="puzzle", **more):
    return Puzzle(clues.split("/"), id=name, **more)


EASY = puzzle("...../.22.3/..303/..3.3/...12/3.33.", "easy")
SOUND = [
    EASY,
    puzzle("..32./2120./...23/22.../23.3./3.2.3", "p1"),
    puzzle("3..2./1..3./...2./1.3../..13./1.222", "p2"),
    puzzle(".3..3/3.21./22.21/..3../...../31.3.", "p3"),
    puzzle("3...2/....1/313../22.0./231.2/...22", "p4"),
    puzzle("3.1../2..3./..1.1/31.32/3..../1.3.3", "p5"),
    puzzle("...1./2221./3..32/.2.12/2..../23.3.", "p6"),
    puzzle("3..2./3...2/..3.3/2...3/21.../3..33", "p7"),
    puzzle("23..2/...2./.1.3./.3..2/...3./3212.", "p8"),
]
SEVERAL = puzzle("3.../..../..../...3", "several")
NONE = puzzle("03../..../..1.", "none")


@cache
def book_of(*tiers):
    """The basics and these tiers."""
    book = shipped_rules()
    return book.restricted(only=[rule.id for rule in book if rule.tier in tiers])


@cache
def audited(puzzle, *tiers):
    return audit(puzzle, rules=book_of(*tiers) if tiers else None)


def audits():
    return [audited(each) for each in SOUND]


def with_required():
    return next(each for each in reversed(audits()) if each.required)


def at_search():
    return audited(SOUND[2], "search")
