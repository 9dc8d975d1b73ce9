"""The manual's examples, run as a reader would run them.

A `console` block holds commands and what they print, where `...` stands for anything. A block
after "as `PATH`:" is a file. `sh` blocks install or build, and are left to the other tests.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from explainer.cli.main import main
from explainer.rulebook.vocabulary import SIGNATURES

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FILE = re.compile(r"as\s`([\w./-]+)`:\n\n```\w*\n(.*?)^```", re.S | re.M)
COMMAND = re.compile(r"^\$ ((?:.*[|\\]\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks_of(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page.read_text(), re.S | re.M)


def pages_with(kind):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks_of(page, kind)]


@pytest.mark.parametrize("page", pages_with("console"))
def test_the_commands_print_what_is_shown(page, tmp_path):
    (tmp_path / "lessons").symlink_to(ROOT / "lessons")
    for name, text in FILE.findall(page.read_text()):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    commands = [each for block in blocks_of(page, "console") for each in COMMAND.findall(block)]
    assert commands
    for command, shown in commands:
        done = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            capture_output=True,
            text=True,
        )
        # A negative verdict has to be shown.
        assert done.returncode in ((0, 1) if shown else (0,)), (command, done.stderr)
        if shown:
            assert doctest.OutputChecker().check_output(shown, done.stdout, LOOSELY), done.stdout


@pytest.mark.parametrize("page", pages_with("pycon"))
def test_the_python_sessions_print_what_is_shown(page):
    result = doctest.testfile(str(page), module_relative=False, optionflags=LOOSELY)
    assert result.attempted
    assert not result.failed


def test_every_link_leads_to_a_file():
    for page in PAGES:
        prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.S)
        for target in re.findall(r"\]\(([^):#]+)[)#]", prose):
            assert (page.parent / target).exists(), (page.name, target)


def test_every_page_command_and_condition_is_listed():
    readme, commands, rules = (
        (ROOT / name).read_text() for name in ("README.md", "docs/command-line.md", "docs/rules.md")
    )
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
    assert [name for name in main.list_commands(None) if f"| `{name}" not in commands] == []
    assert [name for name in SIGNATURES if f"| `{name}:" not in rules] == []
