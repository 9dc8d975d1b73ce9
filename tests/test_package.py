"""The package as its users get it."""

import ast
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import explainer

ROOT = Path(__file__).parent.parent
LINK = "https://puzz.link/p?slither/5/3/8dj11dd"
PURE_PYTHON = f"""
import sys
sys.modules.update(dict.fromkeys(["pysat", "pygraphviz", "resvg_py", "yaml._yaml"]))
import explainer
puzzle = explainer.read("{LINK}")
print(explainer.solve(puzzle).status, explainer.hint(puzzle).status, explainer.puzzle_svg(puzzle))
"""


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_wheel_works_outside_the_checkout(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    home = tmp_path / "env"
    venv.create(home)
    python, wheel = home / "bin" / "python", next(tmp_path.glob("*.whl"))
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(*pip, "install", "--no-index", "--no-deps", "--no-compile", wheel, cwd=tmp_path)
    # A folder named in a .pth file lends its packages, but not its link to the checkout.
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    run(home / "bin" / "explainer", "solve", LINK, "--html", "out.html", cwd=tmp_path)
    assert "<svg" in (tmp_path / "out.html").read_text()
    used = "from explainer.resources import data_folder; print(data_folder('lessons'))"
    assert run(python, "-c", used, cwd=tmp_path).startswith(str(packages))


def test_reading_solving_hints_and_pictures_need_no_compiled_package(tmp_path):
    assert run(sys.executable, "-c", PURE_PYTHON, cwd=tmp_path).startswith("solved hint <svg")


def test_the_type_checker_sees_just_the_names_that_exist():
    nodes = ast.walk(ast.parse(Path(explainer.__file__).read_text()))
    typed = {node.asname for node in nodes if isinstance(node, ast.alias) and node.asname}
    assert typed == set(explainer.__all__)
    assert all(getattr(explainer, name).__name__ == name for name in typed)


def test_read_takes_one_puzzle_and_read_all_many():
    text = '{"clues": ["33"]}\n{"clues": ["4"]}\n'
    assert [puzzle.clues for puzzle in explainer.read_all(text)] == [("33",), ("4",)]
    with pytest.raises(explainer.InputError, match="2 puzzles"):
        explainer.read(text)
