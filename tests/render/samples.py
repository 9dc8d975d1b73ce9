"""Small traces written out by hand, so that views are tested apart from the engine."""

from random import Random

from attrs import evolve

from explainer.model.facts import parse_fact
from explainer.model.geometry import Grid, parse_edge, parse_place
from explainer.model.puzzle import Puzzle
from explainer.model.trace import Case, Step, Technique, Trace

TECHNIQUES = (
    Technique("count", "Counting", "basics", routine=True),
    Technique("sealed", "A 3 in a corner", "patterns", why="One line there would dead-end."),
    Technique("note", "Corner notes", "corners"),
    Technique("shade", "Inside and outside", "colouring"),
    Technique("try", "What if?", "what-if"),
)


def facts(text):
    return tuple(parse_fact(each) for each in text.split(", ") if each)


def step(number, rule, text, premises, conclusions, cases=(), at=None):
    tier = next(each.tier for each in TECHNIQUES if each.id == rule)
    place = parse_place(at) if at else None
    return Step(number, rule, tier, text, facts(premises), facts(conclusions), cases, place)


def solved():
    """Five moves on `33./..2`: a pattern, a what-if, a note, shading, and another pattern."""
    case = Case(
        facts("cross Vr1c3"),
        (
            step(
                3,
                "count",
                "The 3 at r1c2 needs the rest, so its top and left are lines.",
                "clue r1c2 3, cross Vr1c3",
                "line Hr1c2, line Vr1c2",
            ),
            step(
                4,
                "count",
                "Three lines meet at the top left of r1c2.",
                "line Hr1c1, line Hr1c2, line Vr1c2",
                "contradiction",
                at="Dr1c2",
            ),
        ),
    )
    steps = (
        step(
            1,
            "sealed",
            "The 3 at r1c1 is in a corner, so its top and left are lines.",
            "clue r1c1 3",
            "line Hr1c1, line Vr1c1",
            at="r1c1",
        ),
        step(
            2,
            "try",
            "That fails, so the right of r1c2 is a line.",
            "line Hr1c1, clue r1c2 3",
            "line Vr1c3",
            (case,),
            at="Vr1c3",
        ),
        step(
            5,
            "note",
            "So the top left of r1c2 has exactly one line.",
            "line Hr1c1",
            "corner r1c2 NW 1",
        ),
        step(
            6,
            "note",
            "The 3 at r1c2 needs two more, so its bottom is a line.",
            "corner r1c2 NW 1, clue r1c2 3",
            "line Hr2c2",
            at="r1c2",
        ),
        step(
            7,
            "count",
            "That dot is full, so the top and left of r2c3 are crosses.",
            "line Hr2c2, line Vr1c3",
            "cross Hr2c3, cross Vr2c3",
        ),
        step(
            8,
            "count",
            "The 2 at r2c3 needs the rest, so its right and bottom are lines.",
            "clue r2c3 2, cross Hr2c3, cross Vr2c3",
            "line Vr2c4, line Hr3c3",
        ),
        step(
            9,
            "shade",
            "The way in from the right crosses one line, so r2c2 is inside.",
            "line Vr2c4, cross Vr2c3",
            "opposite r2c2 outside",
        ),
        step(
            10,
            "shade",
            "As r2c2 is inside, its bottom is a line.",
            "opposite r2c2 outside",
            "line Hr3c2",
        ),
        step(
            11,
            "sealed",
            "The rest follows.",
            "clue r1c1 3",
            "line Vr1c2, line Hr1c3, line Vr1c4, line Vr2c1, line Hr3c1, cross Hr1c2, "
            "cross Hr2c1, cross Vr2c2",
        ),
    )
    return Trace(Puzzle(("33.", "..2"), title="Headland"), "solved", "what-if", steps, TECHNIQUES)


def stuck():
    whole = solved()
    return Trace(
        whole.puzzle, "stuck", "patterns", whole.steps[:1], TECHNIQUES, reason="the rules ran out"
    )


def ambiguous():
    loops = "Hr1c1 Vr1c1 Hr2c1 Vr1c2", "Hr1c1 Vr1c1 Hr2c1 Hr1c2 Hr2c2 Vr1c3"
    solutions = tuple(tuple(map(parse_edge, loop.split())) for loop in loops)
    return Trace(Puzzle(("..",), facts("line Vr1c1")), "ambiguous", "basics", (), (), solutions)


def unsolvable():
    steps = (
        step(
            1,
            "count",
            "The 0 at r1c1 has no lines, so all its sides are crosses.",
            "clue r1c1 0",
            "cross Hr1c1, cross Hr2c1, cross Vr1c1, cross Vr1c2",
        ),
        step(
            2,
            "count",
            "The 4 at r1c2 has too few sides left.",
            "clue r1c2 4, cross Vr1c2",
            "contradiction",
            at="r1c2",
        ),
    )
    conflict = facts("clue r1c1 0, clue r1c2 4")
    return Trace(Puzzle(("04",)), "unsolvable", "basics", steps, TECHNIQUES, conflict=conflict)


EVERY_ENDING = (solved, stuck, ambiguous, unsolvable)
HOSTILE = '</script><img src=x onerror="alert(1)"> **a** [b](c) &amp; \\N {{ 7*7 }} <!-- `d`'


def hostile():
    """Markup of every kind, wherever a trace can hold someone's text."""

    def reworded(each):
        cases = tuple(evolve(case, steps=tuple(map(reworded, case.steps))) for case in each.cases)
        return evolve(each, text=f"# {HOSTILE}", cases=cases)

    trace = solved()
    return evolve(
        trace,
        puzzle=evolve(trace.puzzle, title=HOSTILE, author=HOSTILE),
        status="stuck",
        reason=f"1. {HOSTILE}",
        steps=tuple(map(reworded, trace.steps)),
        techniques=tuple(evolve(each, name=HOSTILE, why=HOSTILE) for each in TECHNIQUES),
    )


def split():
    """Two cases, the first with a what-if inside it, on a board that starts with a mark."""
    inner = Case(
        facts("line Hr2c2"), (step(3, "count", "It breaks.", "line Hr2c2", "contradiction"),)
    )
    first = (
        step(2, "try", "So it is a cross.", "corner r1c1 SE 1", "cross Hr2c2", (inner,)),
        step(4, "count", "One way.", "cross Hr2c2", "line Vr2c3"),
    )
    second = (step(5, "count", "The other way.", "same r1c1 r2c2", "line Vr2c3"),)
    cases = Case(facts("corner r1c1 SE 1"), first), Case(facts("same r1c1 r2c2"), second)
    steps = (step(1, "try", "Either way it is a line.", "", "line Vr2c3", cases),)
    return Trace(Puzzle(("?.", ".."), facts("cross Hr1c2")), "stuck", "what-if", steps, TECHNIQUES)


def large():
    """A 30x25 board of 2s with a move in every fifth cell, far from the one before it."""
    cells = list(Grid(30, 25).cells())[::5]
    steps = tuple(
        step(
            number,
            "note" if number % 20 == 0 else "sealed",
            f"The 2 at {cell} decides that its top is a line and its left is a cross.",
            f"clue {cell} 2",
            f"line {cell.top}, cross {cell.left}",
            at=str(cell),
        )
        for number, cell in enumerate(Random(1).sample(cells, len(cells)), 1)
    )
    return Trace(Puzzle(["2" * 25] * 30), "stuck", "corners", steps, TECHNIQUES)
