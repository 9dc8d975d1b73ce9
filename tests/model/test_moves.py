from attrs import evolve

from explainer import Puzzle, Step, Trace, moves_of, parse_fact, read, solve
from explainer.model.trace import Technique
from explainer.resources import data_folder

TECHNIQUES = (
    Technique("routine", "Routine", "basics", routine=True),
    Technique("basic", "Basic", "basics"),
    Technique("shape", "Shape", "patterns"),
    Technique("read-off", "Read off", "corners", rank=20),
    Technique("insight", "Insight", "corners", rank=40),
)


def moves(*steps):
    tiers = {technique.id: technique.tier for technique in TECHNIQUES}
    made = (Step(0, rule, tiers[rule], "", (), (parse_fact(fact),)) for rule, fact in steps)
    numbered = tuple(evolve(step, id=number) for number, step in enumerate(made, 1))
    return moves_of(Trace(Puzzle(["." * 20] * 20), "stuck", "corners", numbered, TECHNIQUES))


def shape_of(found):
    return [(move.title, len(move.lead), len(move.follow_ups), move.key) for move in found]


def test_a_move_is_an_idea_with_its_notes_and_follow_ups():
    found = moves(
        ("shape", "line Hr1c1"),
        ("insight", "corner r2c2 NW 1"),
        ("read-off", "line Hr2c2"),
        ("routine", "cross Vr2c2"),
    )
    assert shape_of(found) == [("Shape", 1, 0, False), ("Insight", 2, 1, True)]


def test_routine_steps_far_away_start_a_move_of_their_own():
    found = moves(("shape", "line Hr1c1"), ("routine", "line Hr19c19"))
    assert shape_of(found) == [("Shape", 1, 0, True), ("Routine", 0, 1, False)]


def test_an_idea_that_repeats_is_never_hidden_among_follow_ups():
    assert len(moves(("basic", "cross Hr1c1"), ("basic", "cross Hr2c2"))) == 2
    assert len(moves(("shape", "cross Hr1c1"), ("shape", "cross Hr2c2"))) == 2


def test_the_moves_hold_every_step_once_and_in_order():
    trace = solve(read(data_folder("lessons") / "puzzles" / "demo.txt"))
    assert tuple(step for move in moves_of(trace) for step in move.steps) == trace.steps
