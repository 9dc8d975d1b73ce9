"""What the page's worker loads: one archive of our code and rules, and Pyodide."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from explainer.language.catalogue import CATALOGUE
from explainer.model.errors import InputError
from explainer.resources import data_folder
from explainer.rulebook.book import Rulebook, shipped_rules

ADDED_RULES = "added-rules"

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
# Each distribution with its packages. Their compiled parts are optional, and are left out.
_DEPENDENCIES = {
    "attrs": ("attr", "attrs"),
    "charset-normalizer": ("charset_normalizer",),
    "jinja2": ("jinja2",),
    "markupsafe": ("markupsafe",),
    "pyyaml": ("yaml",),
}
_NOT_IN_THE_BROWSER = ("cli", "_data")
_SITE_SOURCES = ("player.html", "reading/account.html", "board.css", "solve/cards.html")
_EARLIEST_DATE = (1980, 1, 1, 0, 0, 0)

Files = Iterator[tuple[str, Path]]


def pinned_version() -> str:
    """It stands once, in the file from which npm installs Pyodide for the tests."""
    manifest = json.loads((data_folder("site") / "solve/package.json").read_bytes())
    return str(manifest["dependencies"]["pyodide"])


def cdn_address() -> str:
    return f"https://cdn.jsdelivr.net/pyodide/v{pinned_version()}/full/"


def pyodide_files(folder: Path) -> dict[str, bytes]:
    """From the npm package, or from a release unpacked."""
    advice = f"give the folder node_modules/pyodide after 'npm install pyodide@{pinned_version()}'"
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder; {advice}")
    if missing := [name for name in _PYODIDE_FILES if not (folder / name).is_file()]:
        raise InputError(f"{folder}: it has no {missing[0]}; {advice}")
    try:
        return {name: (folder / name).read_bytes() for name in _PYODIDE_FILES}
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}") from None


def engine_archive(rules: Rulebook) -> bytes:
    """The same files always give the same bytes."""
    files = dict((*_ours(), *_rules(rules), *_dependencies()))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in sorted(files.items()):
            entry = zipfile.ZipInfo(name, _EARLIEST_DATE)
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _ours() -> Files:
    for name, path in _modules("explainer"):
        if name.split("/")[1] not in _NOT_IN_THE_BROWSER:
            yield name, path
    yield from ((f"explainer/language/messages/{path.name}", path) for path in CATALOGUE)
    for name in _SITE_SOURCES:
        yield f"explainer/_data/site/{name}", data_folder("site") / name


def _rules(rules: Rulebook) -> Files:
    for rule in shipped_rules():
        yield f"explainer/_data/rules/{rule.tier}/{rule.id}.yaml", Path(rule.source)
    for rule in rules:
        if rule.id not in shipped_rules().ids:
            yield f"{ADDED_RULES}/{rule.id}.yaml", Path(rule.source)


def _dependencies() -> Files:
    # Slow to import, and the worker loads this module too.
    from importlib.metadata import files

    for distribution, packages in _DEPENDENCIES.items():
        for package in packages:
            yield from _modules(package)
        for file in files(distribution) or ():
            if file.name.upper().startswith("LICENSE"):
                yield f"licences/{distribution}/{file.name}", Path(str(file.locate()))


def _modules(package: str) -> Files:
    spec = find_spec(package)
    assert spec
    assert spec.origin
    folder = Path(spec.origin).parent
    for path in folder.rglob("*.py"):
        yield path.relative_to(folder.parent).as_posix(), path
