"""The condition `fence`, in each of the forms that a rule's author can give it."""

from random import Random

import pytest
from attrs import evolve

from explainer import Puzzle, engine, parse_fact, shipped_rules, solve, verify
from explainer.analysis.rule_checking import check_rule, steps_of
from explainer.model.errors import InputError
from explainer.rulebook.loading import parse_rule
from explainer.rulebook.rule import Example
from tests.engine.test_order import random_draft
from tests.sizes import sized

BLOCK = "round: [Dr1c1, Dr1c2, Dr2c1, Dr2c2]"
CORNER = "round: [Dr3c3], most-dots: 9, doors: [Hr3c3, Vr3c3]"
FORMS = {
    "found, with one door": ("most-dots: 9, doors: $e, ends: odd", "line $e"),
    "found, with no door": ("most-dots: 9, ends: odd", "contradiction"),
    "listed, with any door": (f"{BLOCK}, doors: $e, ends: even", "cross $e"),
    "listed, with its door": (f"{BLOCK}, doors: [Hr1c2], ends: odd", "line Hr1c2"),
    "listed, with no door": (f"{BLOCK}, ends: odd", "contradiction"),
    "two doors apart": (f"{CORNER}, ends: odd", "corner r3c3 NW 1"),
    "two doors together": (f"{CORNER}, ends: even", "corner r3c3 NW 02"),
    "a corner as a crossing": (
        "round: [Dr2c2, Dr2c3], doors: [Vr1c2, Hr2c1, Hr2c3], ends: even",
        "line Hr2c3",
        "corner r1c1 SE 1",
    ),
}


def rule_of(arguments, then, match=""):
    return parse_rule(
        "id: mine\nname: Mine\ntier: colouring\nsay: $area holds $ends.\n"
        f"when:\n  - {{fence: $area, holding: $ends, {arguments}}}\nthen: [{then}]\n"
        + f"match: [{match}]"
        * bool(match)
    )


def board(size, marks):
    signed = (f"{'line' if mark[0] == '+' else 'cross'} {mark[1:]}" for mark in marks.split())
    return Puzzle(["." * size] * size, tuple(map(parse_fact, signed)))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.thorough(after=2)
def test_each_form_fires_and_is_sound(form):
    # No loop, and no two, leave an odd count. That takes an example with its conclusion denied.
    example = Example(board(3, "+Vr2c1 -Vr2c2 -Hr2c2"), (), (parse_fact("line Hr1c2"),))
    checked = check_rule(evolve(rule_of(*FORMS[form]), example=example), examples=False)
    assert checked.verdict == "tested", checked.reason


@pytest.mark.parametrize("form", ["found, with one door", "two doors apart"])
def test_the_wrong_count_is_unsound(form):
    arguments, then = FORMS[form]
    assert check_rule(rule_of(arguments.replace("odd", "even"), then)).verdict == "unsound"


POCKET = "+Vr3c1 -Vr3c2 +Vr3c3 -Hr3c3 +Hr2c3"


@pytest.mark.parametrize(
    ("marks", "said", "concluded"),
    [
        (POCKET, "three loose ends, and its only door is the top of r1c3", "line Hr1c3"),
        (POCKET.replace("+Hr2c3", "-Hr2c3"), "two loose ends, and its only door", "cross Hr1c3"),
        (f"{POCKET} +Hr2c1", "five loose ends", "line Hr1c3"),
        (f"{POCKET} -Hr1c3", "three loose ends and has no door", "contradiction"),
    ],
)
def test_the_ends_counted_are_those_that_a_reader_sees(marks, said, concluded):
    [step] = steps_of(shipped_rules()["loose-ends"], board(6, marks))
    assert step.sentence.startswith(f"The area from r1c1 to r2c2 holds {said}")
    assert step.conclusions == (parse_fact(concluded),)


@pytest.mark.parametrize(("most", "found"), [(8, 0), (9, 1)])
def test_a_search_keeps_to_its_size(most, found):
    rule = rule_of(f"most-dots: {most}, doors: $e, ends: odd", "line $e")
    assert len(steps_of(rule, board(6, POCKET))) == found


def test_a_small_pocket_is_counted_and_not_coloured():
    trace = solve(board(6, POCKET), max_tier="colouring")
    assert trace.steps[0].rule == "loose-ends"
    assert verify(trace).verdict == "valid"


@pytest.mark.parametrize("form", FORMS)
def test_more_marks_lose_no_conclusion(form):
    book, random = shipped_rules().plus([rule_of(*FORMS[form])]), Random(form)
    only = book.restricted(only=["mine"])
    for _ in range(sized(10, 25)):
        puzzle, marks = random_draft(random)
        some = evolve(puzzle, marks=tuple(random.sample(marks, len(marks) // 3)))
        more = evolve(some, marks=(*some.marks, *random.sample(marks, 3)))
        before, after = (engine.reach(each, only).to("loop")._board for each in (some, more))
        lost = [entry for entry in before.trail if after.value(entry[0]) & ~entry[2]]
        assert not (lost and after.undecided), more


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("ends: odd", "give 'most-dots' to search for an area, or list its dots in 'round'"),
        ("ends: odd, most-dots: 0", "'0' is not a whole number from 1 to 999"),
        ("ends: odd, most-dots: few", "'few' is not a whole number"),
        ("ends: odd, round: $dots", "is not a cell like"),
        ("ends: odd, round: [r1c1]", "list dots here"),
        ("ends: odd, most-dots: 9, doors: [Hr1c1]", "Hr1c1 needs one of its ends in 'round'"),
        (f"ends: odd, {BLOCK}, doors: [Hr1c1]", "and not the other"),
        (f"ends: odd, {BLOCK}, most-dots: 9, doors: $e", "must know its doors; list them"),
    ],
)
def test_wrong_arguments_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        rule_of(arguments, "contradiction")
