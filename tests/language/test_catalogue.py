import ast
import re
from pathlib import Path

import pytest
import yaml

import explainer
from explainer.engine.conditions.objections import KINDS
from explainer.language.catalogue import CATALOGUE, fill, messages, names_in, say
from explainer.language.phrases import cell_words
from explainer.model.facts import CORNER_COUNTS
from explainer.model.geometry import Cell
from explainer.model.sentence import pieces
from explainer.model.tiers import TIERS
from explainer.model.trace import STATUSES
from explainer.render.icons import KEY
from explainer.rulebook.sentences import DIRECTIONS
from explainer.rulebook.vocabulary import SIGNATURES

SOURCE = Path(explainer.__file__).parent
WITNESSES = {
    kind
    for signature in SIGNATURES.values()
    for parameter in signature.parameters.values()
    if parameter.binds
    for kind in parameter.holds or [parameter.binds]
}
NINTHS = (*DIRECTIONS, "middle")
MOODS = ("were", "must", "already")
# The sections whose keys are computed, and the values that they are computed from.
COMPUTED = {
    "number": range(10),
    "direction": DIRECTIONS,
    "clue": range(5),
    "count": CORNER_COUNTS,
    "witness": WITNESSES,
    "colour": ("inside", "outside", "other"),
    "leg": "NESW",
    "title": STATUSES,
    "part": (*NINTHS, "all"),
    "where": (*NINTHS, "all"),
    "not-assumed": ("none", "one", "several", "undecided"),
    "key": set(KEY) - {"used", "found", "follows", "supposed", "would follow", "clash", "differs"},
    "kind": (*TIERS, *STATUSES[1:], "done", "together"),
    "objection": KINDS,
    "link": ("then", "plain", "now", "again"),
    "run-on": ("runs", "reach", "follow"),
    "routine": ("add", "follow", "give"),
}


@pytest.fixture(scope="module")
def nodes():
    texts = (path.read_text("utf-8") for path in SOURCE.rglob("*.py"))
    users = (text for text in texts if "language.catalogue" in text)
    return [node for text in users for node in ast.walk(ast.parse(text))]


def test_every_key_is_used_and_every_used_key_exists(nodes):
    sections = "|".join({key.split(".")[0] for key in messages()})
    texts = (node.value for node in nodes if isinstance(node, ast.Constant))
    used = set()
    for text in texts:
        if found := re.fullmatch(rf"({sections})\.([\w-]*)", str(text)):
            used |= {text} if found[2] else {f"{text}{key}" for key in COMPUTED[found[1]]}
    used |= {f"{mood}.{verb}" for mood in MOODS for verb in ("is", "are", "has")}
    assert used == messages().keys()


def test_every_message_is_given_its_names(nodes):
    calls = [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "say"]
    assert calls
    for call in calls:
        key = call.args[0]
        for each in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
            if isinstance(each, ast.Constant) and all(k.arg for k in call.keywords):
                assert {*names_in(messages()[each.value])} <= {k.arg for k in call.keywords}


def test_the_manual_shows_each_witness_as_it_is_worded():
    manual = (SOURCE.parent / "docs/rules.md").read_text("utf-8")
    for kind in WITNESSES:
        assert f"| `{kind}` | `{messages()[f'witness.{kind}']}` |" in manual


def test_a_template_keeps_spans_and_opens_sentences_with_a_capital():
    values = {"cell": cell_words(Cell(10, 2)), "thing": "the top", "cost": 5}
    said = fill("$cell costs $$${cost}. $thing of $cell is $ 1.", values.__getitem__)
    assert said == "r10c2 costs $5. The top of r10c2 is $ 1."
    assert [words for kind, words in pieces(said) if kind] == ["r10c2", "r10c2"]


def test_a_value_is_never_read_as_a_template():
    assert say("opening.author", author="$author ${x} %d") == "set by $author ${x} %d"


def test_no_section_stands_in_two_files():
    names = [name for path in CATALOGUE for name in yaml.safe_load(path.read_bytes())]
    assert len(names) == len(set(names)) > 0
