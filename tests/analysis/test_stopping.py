"""Ctrl-C and the time limit end every kind of search."""

import signal
import subprocess
import sys
from itertools import combinations

import pytest

from explainer import Grid, Mark, Puzzle, audit, hint, parse_edge, parse_fact, solve, why
from explainer.analysis import solutions
from explainer.analysis.counting import solutions as counting
from explainer.oracle.sat import Sat

OPEN = Puzzle(["3.....", *["......"] * 4, "....2."], [parse_fact("cross Hr3c3")])
QUESTIONS = {
    "solve": lambda: solve(OPEN, time_limit=0).status == "stuck",
    "hint": lambda: hint(OPEN, time_limit=0).status == "stuck",
    "why": lambda: why(OPEN, parse_edge("Hr4c4"), time_limit=0).status == "stuck",
    "audit": lambda: audit(OPEN, time_limit=0).unfinished == "the time limit was reached",
}


@pytest.mark.parametrize("has_sat", [True, False])
@pytest.mark.parametrize("question", QUESTIONS)
def test_no_solution_is_sought_once_the_time_is_up(question, has_sat, monkeypatch):
    def seek(*_, **__):
        raise AssertionError("the search went on")

    monkeypatch.setattr(solutions, "has_sat_solver", lambda: has_sat)
    monkeypatch.setattr(type(Sat()._solver), "solve_limited", seek)
    monkeypatch.setattr(counting, "each_way", seek)
    assert QUESTIONS[question]()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_is_heard_inside_the_sat_solver():
    holes = range(12)
    pigeons = [[pigeon * len(holes) + hole + 1 for hole in holes] for pigeon in range(13)]
    apart = [[-one[n], -other[n]] for one, other in combinations(pigeons, 2) for n in holes]
    script = f"""
import signal, subprocess, os
from explainer.model.budget import Budget
from explainer.oracle.sat import Sat
signal.signal(signal.SIGINT, signal.default_int_handler)
sat = Sat({pigeons + apart})
subprocess.Popen(["sh", "-c", f"sleep 0.3; kill -INT {{os.getpid()}}"])
sat.model(Budget(10**12))
"""
    run = subprocess.run(
        [sys.executable], input=script, capture_output=True, text=True, timeout=120
    )
    assert run.returncode == -signal.SIGINT
    assert run.stderr.endswith("KeyboardInterrupt\n")


def test_a_full_board_that_was_never_looked_at_is_not_solved():
    wrong = Puzzle(["3"], [Mark(edge, True) for edge in Grid(1, 1).edges()])
    assert solve(wrong, time_limit=0).status == "stuck"
