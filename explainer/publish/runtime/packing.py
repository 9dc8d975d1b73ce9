"""What the pages' worker loads: Pyodide, an archive of our code and rules, and later parts."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from explainer.language.catalogue import CATALOGUE
from explainer.model.errors import InputError
from explainer.resources import data_folder
from explainer.rulebook.book import Rulebook, shipped_rules

ADDED_RULES = "added-rules"

_HOSTED = "solve/pyodide/"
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
# Each module that comes as wheels, with its name for the user, and its distribution and theirs.
_WHEELS = {
    "pysat": ("the SAT solver", ("python-sat", "six")),
    "numpy": ("NumPy", ("numpy",)),
}
_VISION = "explainer.vision"
_NOT_IN_THE_ARCHIVE = ("cli", "_data", "vision")
_SITE_SOURCES = ("player.html", "reading/account.html", "board.css", "solve/cards.html")
_EARLIEST_DATE = (1980, 1, 1, 0, 0, 0)

Files = Iterator[tuple[str, Path]]


class Runtime(NamedTuple):
    """`settings` are for the page's `Engine`. All paths are from the site's root."""

    settings: dict[str, object]
    files: dict[str, bytes]


def runtime_of(rules: Rulebook, lessons: Mapping[str, str], pyodide: Path | None) -> Runtime:
    """Pyodide and its wheels are copied from the folder, or else left to its CDN."""
    files = {
        "solve/worker.js": (data_folder("site") / "solve/worker.js").read_bytes(),
        "solve/engine.zip": engine_archive(rules),
        "solve/vision.zip": _zipped(_vision()),
    }

    def address(path: str) -> str:
        """The digest keeps a browser from running an old engine under a new page."""
        return f"{path}?{sha256(files[path]).hexdigest()[:12]}"

    parts: dict[str, object] = {
        _VISION: {"title": "the reader of pictures", "files": [address("solve/vision.zip")]}
    }
    if pyodide:
        files |= {_HOSTED + name: content for name, content in pyodide_files(pyodide).items()}
    for module, (title, distributions) in _WHEELS.items():
        if not pyodide:
            parts[module] = {"title": title, "packages": distributions}
        elif wheels := _wheels(pyodide, distributions):
            files |= {_HOSTED + wheel.name: _read(wheel) for wheel in wheels}
            parts[module] = {"title": title, "files": [_HOSTED + wheel.name for wheel in wheels]}
    settings: dict[str, object] = {
        "pyodide": _HOSTED if pyodide else cdn_address(),
        "archive": address("solve/engine.zip"),
        "worker": address("solve/worker.js"),
        "parts": parts,
        "lessons": dict(lessons),
    }
    return Runtime(settings, files)


def missing_wheels(folder: Path) -> list[str]:
    """The distributions without which a site that hosts this Pyodide must do."""
    return [names[0] for _, names in _WHEELS.values() if not _wheels(folder, names)]


def _wheels(folder: Path, distributions: Iterable[str]) -> list[Path]:
    """One for each, or none at all."""
    found = [sorted(folder.glob(f"{name.replace('-', '_')}-*.whl")) for name in distributions]
    return [each[-1] for each in found] if all(found) else []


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
    return {name: _read(folder / name) for name in _PYODIDE_FILES}


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}") from None


def engine_archive(rules: Rulebook) -> bytes:
    return _zipped((*_ours(), *_rules(rules), *_dependencies()))


def _zipped(files: Iterable[tuple[str, Path]]) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, path in sorted(dict(files).items()):
            entry = zipfile.ZipInfo(name, _EARLIEST_DATE)
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _ours() -> Files:
    for name, path in _modules("explainer"):
        if name.split("/")[1] not in _NOT_IN_THE_ARCHIVE:
            yield name, path
    yield from ((f"explainer/language/messages/{path.name}", path) for path in CATALOGUE)
    for name in _SITE_SOURCES:
        yield f"explainer/_data/site/{name}", data_folder("site") / name


def _vision() -> Files:
    """With its data."""
    package = Path(__file__).parents[2]
    for path in (package / "vision").rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(package.parent).as_posix(), path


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
