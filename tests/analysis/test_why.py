import random

import pytest
from attrs import evolve

from explainer.analysis.why import answer_in, why
from explainer.model.errors import InputError
from explainer.model.geometry import parse_edge
from explainer.model.slicing import steps_behind
from explainer.oracle.verifying import verify
from explainer.rulebook.book import shipped_rules
from tests.analysis.learners import position, seeded_puzzle, solution_of


@pytest.mark.parametrize("seed", range(5))
def test_the_trace_proves_the_edge_and_holds_no_spare_step(seed):
    puzzle = seeded_puzzle(seed)
    for mark in random.Random(seed).sample(solution_of(puzzle), 4):
        trace = why(puzzle, mark.edge)
        assert answer_in(trace, mark.edge) == mark
        assert steps_behind(trace.steps, [mark]) == trace.steps
        assert verify(trace).verdict == "valid"


def test_neither_a_mistake_nor_the_edges_own_mark_is_relied_on():
    puzzle = seeded_puzzle(0)
    asked, other, *rest = solution_of(puzzle)[:12]
    for own in (asked, asked.flipped()):
        trace = why(evolve(puzzle, marks=[own, other.flipped(), *rest]), asked.edge)
        assert trace.puzzle.marks == tuple(rest)
        assert answer_in(trace, asked.edge) == asked


def test_with_several_solutions_an_edge_is_proved_only_if_they_agree():
    puzzle, edge = position("3../.../..."), parse_edge("Hr4c3")
    assert str(answer_in(why(puzzle, parse_edge("Hr1c1")), parse_edge("Hr1c1"))) == "line Hr1c1"
    trace = why(puzzle, edge)
    assert (trace.status, answer_in(trace, edge)) == ("ambiguous", None)
    assert [edge in lines for lines in trace.solutions] == [True, False]
    assert verify(trace).verdict == "valid"


def test_no_answer_is_given_where_there_is_none():
    edge = parse_edge("Hr1c1")
    trace = why(position("03./.../..."), edge)
    assert (trace.status, answer_in(trace, edge)) == ("unsolvable", None)
    trace = why(position("33"), edge, rules=shipped_rules().restricted(max_tier="basics"))
    assert (trace.status, trace.steps) == ("stuck", ())
    assert "the top of r1c1 still undecided" in trace.reason


def test_an_edge_off_the_grid_is_refused():
    with pytest.raises(InputError, match="run from Vr1c1 to Vr1c3"):
        why(position("33"), parse_edge("Vr2c1"))
