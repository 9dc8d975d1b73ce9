"""Sites for tests: a tiny one, and the real one. Each is built once, however many workers ask."""

import os
import pickle
from functools import cache
from pathlib import Path

import pytest
from attrs import evolve
from filelock import FileLock

from explainer import read
from explainer.analysis.rule_checking import PROVED, TESTED, RuleCheck, is_provable
from explainer.model.puzzle import Puzzle
from explainer.publish.building import build
from explainer.publish.lessons.course import load_course
from explainer.publish.plan import Collection, Material, Plan
from explainer.publish.reference import entries
from explainer.resources import data_folder
from explainer.rulebook.book import Rulebook, shipped_rules
from tests.sizes import IS_THOROUGH

COURSE = Path(__file__).parent / "course"
PUZZLES = (
    Puzzle(["3.33..", "..1..3", "...21.", ".1....", "233..3", "..02.."], id="shade", title="Shade"),
    Puzzle([".2233", "..02.", "..2..", "..233", "3.2.."], id="pond"),
    Puzzle([".2.", ".03", ".3."], id="small"),
    Puzzle(["2.", ".."], id="open"),
)
_UNTAUGHT = ("clue-over", "clue-starved", "dot-stranded", "closed-early", "colour-chain")


def rules_named(*rule_ids):
    return Rulebook(rule for rule in shipped_rules() if rule.id in rule_ids)


@cache
def tiny_plan():
    taught = (
        rule_id
        for lesson in load_course([COURSE], shipped_rules())
        for rule_id in lesson.techniques
    )
    course = load_course([COURSE], rules_named(*taught, *_UNTAUGHT))
    return Plan(course, [Collection("Tiny", PUZZLES)])


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def _once(tmp_path_factory, name, make):
    """Workers of one run share the parent of their temporary folders."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    outcome = shared / f"{name}.outcome"
    with FileLock(shared / f"{name}.lock"):
        if not outcome.exists():
            outcome.write_bytes(pickle.dumps(make(shared / name)))
    assert not (fault := pickle.loads(outcome.read_bytes())), fault
    return shared / name


def _unchecked(rule):
    return RuleCheck(rule, PROVED if is_provable(rule) else TESTED, "")


def built_once(tmp_path_factory, name, plan):
    with pytest.MonkeyPatch.context() as patch:
        if not IS_THOROUGH:
            # `test_every_shipped_rule_passes` does this work.
            patch.setattr(entries, "check_rule", lambda rule, *_, **__: _unchecked(rule))
        return _once(tmp_path_factory, name, lambda out: build(plan, out) and None)


@pytest.fixture(scope="session")
def tiny_site(tmp_path_factory):
    return built_once(tmp_path_factory, "tiny-site", tiny_plan())


@cache
def real_plan():
    """Unless thorough, a tiny puzzle stands in for each of the gallery, and the drills are few."""
    lessons, material = data_folder("lessons"), Material.shipped()
    gallery = [read(path) for path in sorted((lessons / "puzzles" / "gallery").iterdir())]
    if not IS_THOROUGH:
        gallery = [evolve(each, clues=PUZZLES[2].clues) for each in gallery]
        firsts = {r: line for line in reversed(material.bank) for r in line.decided}
        bank = [evolve(line, decided={r: line.decided[r]}) for r, line in firsts.items()]
        material = material._replace(bank=bank)
    course = load_course([lessons], shipped_rules())
    return Plan(course, [Collection("Gallery", gallery)], practice=material)


@pytest.fixture(scope="session")
def real_site(tmp_path_factory):
    return built_once(tmp_path_factory, "real-site", real_plan())
