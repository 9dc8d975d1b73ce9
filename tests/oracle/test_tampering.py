"""Real traces, each with one field changed. Only what the manual leaves unchecked may pass."""

import json
import re
from copy import deepcopy
from functools import cache, reduce
from operator import getitem
from random import Random

import pytest

from explainer import InputError, parse_fact, trace_from_json, trace_to_json, verify
from explainer.model.tiers import TIERS
from explainer.model.trace import STATUSES
from explainer.oracle.truth import Deniable, denial
from tests.surface.describing import AMBIGUOUS, RELEASED, SOUND, UNSOLVABLE, V1, run

SMALL = "3.3../....1/13..3"
COMMANDS = {
    "solved": f"solve {SOUND}",
    "stuck": f"solve {SMALL} --only sealed-three",
    "ambiguous": f"solve {AMBIGUOUS}",
    "unsolvable": f"solve {UNSOLVABLE}",
    "refutations": f"solve {SMALL} --only edge-refutation",
    "splits": f"solve {SMALL} --only case-split",
    "nested": f"solve {SMALL} --only nested-refutation,zero",
    "why": f"why {SMALL} Hr3c1",
    "why by a refutation": f"why {SMALL} Hr1c1 --only edge-refutation",
    "why by a split": f"why {SMALL} Hr1c1 --only case-split",
    "why, undecided": f"why {SMALL} Hr3c1 --max-tier basics",
    "why, ambiguous": f"why {AMBIGUOUS} Hr4c4",
    "why, unsolvable": f"why {UNSOLVABLE} Hr1c1",
}
UNCHECKED = {
    *("reason", "text", "puzzle.id", "moves.title", "moves.key"),
    *("techniques.name", "techniques.why", "techniques.rank", "techniques.routine"),
}
# Without one of these items a trace may be as true as before.
SPARE = {"premises", "conclusions", "conflict", "moves.follow_ups"}
VERSION_1 = {
    key.partition(":")[0].replace("[]", "")
    for command in ("solve", "why")
    for key in RELEASED["json"][command].split()
}
GONE = object()


@cache
def genuine(name):
    return json.loads(run(*COMMANDS[name].split(), "--json").stdout)


def finding_of(value):
    return verify(trace_from_json(value))


def is_caught(value):
    try:
        return finding_of(value).verdict == "invalid"
    except InputError:
        return True


def fields(value, path=()):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in items:
        yield (*path, key), item
        if isinstance(item, dict | list):
            yield from fields(item, (*path, key))


def kind_of(path):
    """The keys on the way, less those that lead to a step."""
    keys = [key for key in path if isinstance(key, str)]
    return keys[-1] if keys[0] == "steps" else ".".join(keys)


def is_of_version_1(path):
    name = ".".join(key for key in path if isinstance(key, str))
    return re.sub(r"(steps\.cases\.)+steps", "steps", name) in VERSION_1


def changed(value, path, new):
    value = deepcopy(value)
    holder = reduce(getitem, path[:-1], value)
    if new is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = new
    return value


def falsehoods(path, item, trace):
    kind = kind_of(path)
    # A trace need list no techniques.
    is_only_technique = kind == "techniques" and len(trace["techniques"]) == 1
    if isinstance(path[-1], int) and kind not in SPARE and not is_only_technique:
        yield GONE
    if kind == "status":
        yield from (each for each in STATUSES if each != item)
    elif kind.endswith("tier"):
        yield from (each for each in TIERS if each != item)
    elif kind in ("at", "moves.at", "edge", "solutions") and isinstance(item, str):
        yield "Hr9c9"
    elif kind == "answer":
        yield from (None, str(parse_fact(item).flipped())) if item else [f"line {trace['edge']}"]
    elif kind in ("premises", "conclusions", "assume", "conflict") and isinstance(item, str):
        if isinstance(fact := parse_fact(item), Deniable):
            yield str(denial(fact))
        elif item.startswith("clue"):
            yield f"{item[:-1]}{(fact.value + 1) % 4}"
    elif kind in ("premises", "conclusions", "cases", "moves", "solutions") and item:
        yield []
    elif isinstance(item, int):
        yield item + 100
    elif isinstance(item, str):
        yield f"{item}x"


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.thorough(after=6)
def test_a_false_field_is_caught(name):
    trace, by_kind = genuine(name), {}
    assert finding_of(trace).verdict == "valid"
    for path, item in fields(trace):
        if is_of_version_1(path) and kind_of(path) not in UNCHECKED:
            for new in falsehoods(path, item, trace):
                by_kind.setdefault((kind_of(path), len(path), new is GONE), []).append((path, new))
    random = Random(name)
    tried = [
        each for alike in by_kind.values() for each in random.sample(alike, min(len(alike), 4))
    ]
    assert [each for each in tried if not is_caught(changed(trace, *each))] == []


@pytest.mark.parametrize("name", ["solved", "why by a split"])
def test_words_unknown_keys_and_what_may_be_left_out_change_nothing(name):
    trace = deepcopy(genuine(name))
    for path, item in list(fields(trace)):
        if isinstance(item, dict):
            item["spans"] = [{"id": 0}]
        elif isinstance(item, str) and kind_of(path) in UNCHECKED:
            reduce(getitem, path[:-1], trace)[path[-1]] = "Anything"
    assert finding_of({**trace, "asides": [{"moves": [1]}]}).verdict == "valid"
    for key in ("tier", "techniques", "moves"):
        assert finding_of(changed(trace, [key], GONE)).verdict == "valid"


def test_moves_may_be_any_grouping_that_keeps_the_order():
    trace = genuine("solved")
    first, second, *rest = [step["id"] for step in trace["steps"]]

    def verdict(*groups):
        return finding_of({**trace, "moves": [{"steps": each} for each in groups]}).verdict

    assert verdict([first, second, *rest]) == verdict([first], [second], rest) == "valid"
    assert verdict([second], [first], rest) == "invalid"
    assert verdict([first, second], [second, *rest]) == "invalid"
    assert verdict([first, second], [], rest) == "invalid"
    assert verdict([first, second], rest, [first]) == "invalid"


def bare(trace):
    """With nothing but its steps to give it away."""
    trace = deepcopy({**trace, "moves": None, "techniques": None, "tier": None})
    steps = [item for path, item in fields(trace) if path[-2:-1] == ("steps",)]
    for number, step in enumerate(steps, 1):
        step["id"] = number
    return trace, steps


@pytest.mark.parametrize("name", ["refutations", "splits", "nested", "why by a split"])
def test_a_what_if_that_has_lost_a_case_is_named(name):
    cases = [path for path, _ in fields(genuine(name)) if path[-2:-1] == ("cases",)]
    assert cases
    for path in cases[:6]:
        trace, _ = bare(changed(genuine(name), path, GONE))
        finding = finding_of(trace)
        assert finding.verdict == "invalid"
        assert finding.step.id == reduce(getitem, path[:-2], trace)["id"]


def test_a_what_if_cannot_be_passed_off_as_no_guessing():
    trace, steps = bare(genuine("refutations"))
    for step in steps:
        step["tier"] = "basics"
    assert "its cases call for 'what-if'" in finding_of(trace).reason


def test_a_rule_of_your_own_may_be_of_a_high_tier_and_suppose_nothing():
    trace, steps = bare(genuine("why"))
    steps[-1].update(rule="mine", tier="what-if")
    assert finding_of(trace).verdict == "valid"


def test_the_answer_belongs_to_the_edge():
    proof, both = genuine("why"), genuine("why, ambiguous")
    assert "not about its edge" in finding_of({**proof, "edge": "Hr1c1"}).reason
    other = {"edge": "Hr1c5", "answer": "line Hr1c5"}
    assert "no step concludes" in finding_of({**proof, **other}).reason
    assert "do not differ" in finding_of({**both, "edge": "Hr1c1"}).reason


def test_a_stored_proof_keeps_its_answer_and_the_command_checks_it():
    stored = json.loads((V1 / "proofs.jsonl").read_text().splitlines()[0])
    written = trace_to_json(trace_from_json(stored))
    assert (written["edge"], written["answer"]) == ("Hr3c1", "cross Hr3c1")
    result = run("verify", "-", input=json.dumps({**stored, "answer": "line Hr3c1"}))
    assert result.exit_code == 1
    assert result.stdout == "demo: invalid: its answer is 'line Hr3c1', which no step concludes.\n"
