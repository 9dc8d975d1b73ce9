"""The public surface of whichever `explainer` is imported, as plain data.

`tests/fixtures/v1/surface.json` is what this gave for the release.
"""

import csv
import inspect
import json
import pkgutil
from pathlib import Path

import attrs
import click
from click.testing import CliRunner

import explainer
from explainer.cli.main import main

V1 = Path(__file__).parents[1] / "fixtures" / "v1"
RELEASED = json.loads((V1 / "surface.json").read_text())
SOUND = "1..2/3..3/3..2/3220"
AMBIGUOUS = "3.../..../.22./...."
UNSOLVABLE = "1..2/3..3/3..2/3230"
_MARKED = json.dumps(
    {"clues": SOUND.split("/"), "marks": ["line Vr2c1"], "title": "T", "author": "A", "label": "L"}
)
_FALSE_STEP = {
    "id": 1,
    "rule": "r",
    "tier": "basics",
    "premises": [],
    "conclusions": ["line Hr1c1"],
}
_FALSE_TRACE = {
    "format": "slitherlink-trace",
    "version": 1,
    "status": "stuck",
    "puzzle": {"clues": ["..", ".."]},
    "steps": [_FALSE_STEP],
}
_FALSE_RULE = "{id: wrong, name: W, tier: loop, say: S, match: [clue r1c1 3], then: [line Hr1c1]}"
_COLLECTION = [
    {"id": "sound", "clues": SOUND.split("/"), "label": "very hard"},
    {"id": "again", "clues": SOUND.split("/")},
    {"id": "several", "clues": AMBIGUOUS.split("/")},
    {"id": "none", "clues": UNSOLVABLE.split("/")},
]
# Their keys are data, such as rule ids.
_MAPS = ("used", "stuck", "openings", "alternatives", "by_area")


def run(*arguments, input=None):
    return CliRunner().invoke(main, [*map(str, arguments)], input=input, catch_exceptions=False)


def commands(command=main, name="explainer", parent=None):
    """For each command, the words that it `takes` and those that it `needs`."""
    context = click.Context(command, parent, **command.context_settings)
    takes, needs, position = [], [], 0
    for parameter in command.get_params(context):
        if isinstance(parameter, click.Argument):
            position += 1
            spellings, repeats = [f"#{position}"], parameter.nargs == -1
        else:
            ending = "" if parameter.is_flag else "="
            spellings = [each + ending for each in (*parameter.opts, *parameter.secondary_opts)]
            repeats = parameter.multiple
        takes += spellings
        takes += [f"{spellings[0]}..."] * repeats
        takes += (f"{spellings[0]}{choice}" for choice in getattr(parameter.type, "choices", ()))
        needs += spellings[:1] * parameter.required
    found = {name: {"takes": " ".join(takes), "needs": " ".join(needs)}}
    if isinstance(command, click.Group):
        for each in command.list_commands(context):
            found |= commands(command.get_command(context, each), f"{name} {each}", context)
    return found


def signature(function):
    """Such as `puzzle, edge=, *, rules=`, where `=` stands for a default."""
    words = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        words.append(stars + each.name + "=" * (each.default is not each.empty))
    return ", ".join(words)


def members(kind):
    """The signature of each method, and None for each field or property."""
    fields = {field.name for field in attrs.fields(kind)} if attrs.has(kind) else set()
    own = {name for base in kind.__mro__ if base.__module__ != "builtins" for name in vars(base)}
    found = {name: getattr(kind, name, None) for name in sorted(fields | own) if name[0] != "_"}
    return {
        name: signature(value) if inspect.isfunction(value) or inspect.ismethod(value) else None
        for name, value in found.items()
    }


def python_name(path):
    """A function's signature, or a class's members with its own signature under `()`."""
    value = pkgutil.resolve_name(path)
    if not inspect.isclass(value):
        return signature(value)
    return members(value) | ({} if issubclass(value, Exception) else {"()": signature(value)})


def results():
    """The members of values that users are given, though they import no class for them."""
    from explainer.analysis.counting.loops import list_loops
    from explainer.analysis.mistakes import check_marks
    from explainer.oracle.solutions import solutions_of

    puzzle, grid = explainer.read(SOUND), explainer.Grid(1, 2)
    trace = explainer.solve(puzzle, only=["edge-refutation"])
    what_if = explainer.solve(explainer.read("3.3../....1/13..3"), only=["edge-refutation"])
    audit = explainer.audit(puzzle, spare_clues=True)
    values = {
        "verify()": explainer.verify(trace),
        "check_marks()": check_marks(puzzle),
        "solutions_of()": solutions_of(puzzle),
        "count_puzzles()": explainer.count_puzzles(grid),
        "list_loops()": next(iter(list_loops(grid))),
        "Trace.techniques": trace.techniques[0],
        "Step.cases": next(step.cases[0] for step in what_if.steps if step.cases),
        "Hint.area": explainer.hint(puzzle).area,
        "Audit.grade": audit.grade,
        "Audit.grade.waves": audit.grade.waves[0],
        "Audit.grade.crux": audit.grade.crux,
        "Audit.needs": audit.needs,
        "Audit.spare_clues": audit.spare_clues[0],
        "Audit.ambiguity": explainer.audit(explainer.read(AMBIGUOUS)).ambiguity,
        "parse_fact(clue)": explainer.parse_fact("clue r1c1 3"),
        "parse_fact(corner)": explainer.parse_fact("corner r1c1 NW 1"),
        "parse_fact(same)": explainer.parse_fact("same r1c1 r1c2"),
    }
    return {name: members(type(value)) for name, value in values.items()}


def keys_of(value, path=""):
    """Such as `steps[].id:int`. A null shows only that its key is there."""
    if isinstance(value, list):
        return {key for item in value for key in keys_of(item, f"{path}[]")}
    if not isinstance(value, dict) or path.rpartition(".")[2] in _MAPS:
        return set()
    keys = set()
    for key, item in value.items():
        inner = f"{path}.{key}".removeprefix(".")
        kind = item if inner == "format" else type(item).__name__
        keys |= {inner if item is None else f"{inner}:{kind}", inner, *keys_of(item, inner)}
    return keys


def json_keys(folder):
    """Of each kind of output. The inputs are chosen so that no added rule can take a key away."""
    (folder / "wrong.yaml").write_text(_FALSE_RULE)
    collection = "\n".join(map(json.dumps, _COLLECTION))
    with_what_ifs = ("3.3../....1/13..3", "--only", "edge-refutation")
    coverage, matrix, order = (folder / name for name in ("all.json", "all.csv", "order.jsonl"))
    files = ("--coverage", coverage, "--csv", matrix, "--order", order)

    def printed(*arguments, input=None):
        return run(*arguments, "--json", input=input).stdout

    outputs = {
        "solve": printed("solve", *with_what_ifs)
        + printed("solve", _MARKED, AMBIGUOUS, UNSOLVABLE),
        "why": printed("why", SOUND, "Hr1c1"),
        "hint": printed("hint", _MARKED) + printed("hint", _MARKED.replace("line", "cross")),
        "verify": printed("verify", "-", input=json.dumps(_FALSE_TRACE)),
        "convert": run("convert", _MARKED, "--to", "json").stdout,
        "generate": printed("generate", "4x4", "--seed", 1),
        "audit": printed("audit", "-", "--spare-clues", *files, input=collection),
        "audit --coverage": coverage.read_text(),
        "audit --order": order.read_text(),
        "count loops": printed("count", "loops", "2x2", "--by-area"),
        "count loops --list": printed("count", "loops", "2x2", "--list"),
        "count solutions": printed("count", "solutions", SOUND, "--show", 1),
        "count puzzles": printed("count", "puzzles", "2x2", "--by-area", "--by-loop"),
        "count puzzles --list": run("count", "puzzles", "1x2", "--list").stdout,
        "rules list": printed("rules", "list"),
        "rules show": printed("rules", "show", "zero"),
        "rules check": printed("rules", "check", "wrong", "--rules", folder),
    }
    found = {
        name: {key for line in text.splitlines() for key in keys_of(json.loads(line))}
        for name, text in outputs.items()
    }
    return found | {"audit --csv": set(next(csv.reader(matrix.read_text().splitlines())))}


def lost(released, present):
    """The words of the text `released` that are not among those present."""
    return sorted(set(released.split()) - set(present))
