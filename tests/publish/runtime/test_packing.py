import io
import json
import pickle
import subprocess
import sys
import zipfile

import pytest

from explainer.analysis.user_rules import unchecked_rules
from explainer.compiled import packed_name
from explainer.model.errors import InputError
from explainer.publish.runtime import solve_page
from explainer.publish.runtime.packing import (
    PYODIDE_FILES,
    engine_archive,
    pinned_version,
    pyodide_faults,
    runtime_of,
)
from explainer.resources import data_folder
from explainer.rulebook.book import Rulebook, shipped_rules

OWN_RULE = """
id: my-zero
name: My <b>own</b> zero
tier: basics
say: Nothing touches $r1c1.
match: [clue r1c1 0]
then: [cross Hr1c1, cross Vr1c1, cross Hr2c1, cross Vr1c2]
"""
ASK_ALL = """
import json, sys
sys.path.insert(0, sys.argv[1])
from explainer.browser.parts import started
answer = started(sys.argv[1], '{"lessons": {}, "parts": []}').answer
for line in sys.stdin:
    print(answer(line))
"""


def test_the_archive_alone_answers_everything_with_added_rules(tmp_path):
    (tmp_path / "mine.yaml").write_text(OWN_RULE)
    archive = zipfile.ZipFile(io.BytesIO(engine_archive(unchecked_rules([tmp_path]))))
    assert not [name for name in archive.namelist() if name.endswith((".so", ".pyd", ".pyc"))]
    assert len([name for name in archive.namelist() if name.startswith("licences/")]) >= 5
    archive.extractall(folder := tmp_path / "engine")

    puzzle = {"clues": ["0.3", "..3"]}
    asks = ("hint", "clues", "check", "walkthrough", "trace", "audit", "picture")
    questions = [{"ask": ask, "puzzle": puzzle} for ask in asks]
    # Isolated, and without site-packages, so there is no SAT solver and no installed explainer.
    done = subprocess.run(
        [sys.executable, "-I", "-S", "-c", ASK_ALL, folder],
        input="\n".join(map(json.dumps, questions)),
        capture_output=True,
        text=True,
    )
    assert done.stderr == ""
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert ["refusal" in answer for answer in answers] == [False] * len(asks)
    assert "My &lt;b&gt;own&lt;/b&gt; zero" in answers[0]["cards"][1]["html"]


def test_by_default_pyodide_comes_from_its_cdn_at_the_pinned_version():
    page = solve_page()
    assert f'"https://cdn.jsdelivr.net/pyodide/v{pinned_version()}/full/"' in page.body
    assert all(part.isdigit() for part in pinned_version().split("."))
    assert not [path for path in page.files if "pyodide" in path]
    assert {*page.styles, *page.scripts} < {*page.files}
    assert page.files["solve/engine.zip"] == engine_archive(shipped_rules())


def test_a_folder_that_is_not_pyodide_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"no such folder; .*npm install pyodide@"):
        solve_page(pyodide=tmp_path / "missing")
    (tmp_path / "pyodide.mjs").touch()
    with pytest.raises(InputError, match=r"it has no pyodide\.asm\.mjs"):
        solve_page(pyodide=tmp_path)


def test_a_folder_with_no_wheels_is_hosted_with_a_warning_and_names_no_other_host(tmp_path):
    for name in PYODIDE_FILES:
        (tmp_path / name).write_text(name)
    settings, files = runtime_of(shipped_rules(), {}, tmp_path)
    assert "https:" not in json.dumps(settings)
    assert [settings["parts"][module]["files"] for module in ("pysat", "numpy")] == [[], []]
    assert ["make pyodide" in fault for fault in pyodide_faults(tmp_path)] == [True, True]

    (tmp_path / "numpy-9-wasm32.whl").write_text("wheel")
    more, files = runtime_of(shipped_rules(), {}, tmp_path)
    assert [files[path] for path in more["parts"]["numpy"]["files"]] == [b"wheel"]
    assert ["python-sat" in fault for fault in pyodide_faults(tmp_path)] == [True]


def test_the_kept_memory_is_not_used_after_any_change_to_what_starts(tmp_path):
    for name in PYODIDE_FILES:
        (tmp_path / name).write_text(name)

    def digest(rules=None, lessons=()):
        return runtime_of(rules or shipped_rules(), dict(lessons), tmp_path).settings["digest"]

    (tmp_path / "mine.yaml").write_text(OWN_RULE)
    digests = [digest(), digest(unchecked_rules([tmp_path])), digest(lessons={"zero": "a.html"})]
    assert digest() == digests[0]
    (tmp_path / "python_stdlib.zip").write_text("newer")
    assert len({*digests, digest()}) == 4


def test_the_archive_is_the_same_in_any_process_and_names_no_folder_of_the_builder():
    code = (
        "import sys; from explainer.publish.runtime.packing import *;"
        "sys.stdout.buffer.write(engine_archive(shipped_rules()))"
    )
    packed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert packed == engine_archive(shipped_rules())
    pickled = zipfile.ZipFile(io.BytesIO(packed)).read(packed_name("rules"))
    assert shipped_rules().rules == Rulebook(()).plus(pickle.loads(pickled)).rules
    assert bytes(data_folder("rules")) not in pickled


def test_a_first_hint_waits_for_no_templates_yaml_or_decoder(tmp_path):
    zipfile.ZipFile(io.BytesIO(engine_archive(shipped_rules()))).extractall(tmp_path)
    done = subprocess.run(
        [sys.executable, "-I", "-S", "-c", f"{ASK_ALL}print(*sys.modules)", tmp_path],
        input=json.dumps({"ask": "hint", "puzzle": {"clues": ["0.3", "..3"]}}),
        capture_output=True,
        text=True,
    )
    answer, modules = done.stdout.splitlines()
    assert "Where to look" in answer
    assert {"jinja2", "yaml", "charset_normalizer"}.isdisjoint(modules.split())
