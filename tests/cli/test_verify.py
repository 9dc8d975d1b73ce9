import json
import re

import pytest
from click.testing import CliRunner

from explainer.analysis.solving import solve
from explainer.cli.main import main
from explainer.formats.trace_json import trace_to_json
from explainer.model.puzzle import Puzzle


def verify(*arguments, traces=()):
    text = "".join(f"{json.dumps(trace)}\n" for trace in traces)
    return CliRunner().invoke(main, ["verify", *map(str, arguments)], input=text)


def trace(tampered=False):
    value = trace_to_json(solve(Puzzle(["33.", "..2"], id="demo")))
    if tampered:
        value["steps"][0]["premises"] = []
    return value


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_sound_trace_passes(tmp_path, encoding):
    path = tmp_path / "trace.json"
    path.write_text(json.dumps(trace(), indent=2), encoding)
    result = verify(path)
    assert result.exit_code == 0
    assert result.stdout.startswith("demo: valid: ")


def test_the_first_bad_step_is_named_and_drawn():
    result = verify("-", traces=[trace(tampered=True)])
    assert result.exit_code == 1
    assert result.stdout.startswith("demo: invalid at step 1 (")
    assert "A loop that fits them" in result.stdout


def test_each_trace_of_a_batch_gets_a_verdict():
    result = verify("-", "--json", traces=[trace(tampered=True), trace()])
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(each["verdict"], each["step"]) for each in found] == [("invalid", 1), ("valid", None)]
    assert result.exit_code == 1


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[: len(text) // 2],
        lambda text: text[: text.index('"steps": [') + len('"steps": [')],
        lambda text: text[9:].replace("\n", ""),
        lambda text: text.replace('"version": 1', '"version": 2'),
        lambda text: text.replace('"rows": 2', '"rows": 3'),
        lambda text: text.replace('"number": 1,', '"number": "one",'),
        lambda _: "12 puzzles were solved",
        lambda _: "[" * 100_000,
    ],
)
def test_a_malformed_trace_is_named_and_the_batch_goes_on(spoil, indent):
    good = json.dumps(trace(), indent=indent)
    bad, length = spoil(good), good.count("\n") + 1
    result = CliRunner().invoke(main, ["verify", "-"], input=f"{good}\n{bad}\n\ufeff{good}\n{good}")
    assert (result.exit_code, result.stdout.count("demo: valid")) == (2, 3)
    (line,) = re.fullmatch(r"explainer: standard input, line (\d+): .*\n", result.stderr).groups()
    assert length < int(line) <= length + 1 + bad.count("\n")


def test_a_traces_own_text_cannot_break_the_verdicts_line():
    value = trace()
    value["moves"][0]["rule"] = "x\ud800\ndemo: valid"
    result = verify("-", traces=[value])
    assert (result.exit_code, result.stdout.count("\n")) == (1, 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read"),
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "not text"),
        (b"{", "not JSON"),
        (b'{"clues": ["33"]}', "not a trace"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, content, cause):
    path = tmp_path / "trace.json"
    if content is not None:
        path.write_bytes(content)
    result = verify(path)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1
