"""What the pages' worker loads: Pyodide, an archive of our code and rules, and later parts."""

from __future__ import annotations

import io
import json
import pickle
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from hashlib import sha256
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from explainer.compiled import ADDED_RULES, packed_name
from explainer.language.catalogue import messages
from explainer.model.errors import InputError
from explainer.render.palette import site_file
from explainer.render.playable import one_script
from explainer.resources import data_folder
from explainer.rulebook.book import Rulebook, rules_in, shipped_rules

WORKER, ARCHIVE, VISION = "solve/worker.js", "solve/engine.zip", "solve/vision.zip"
HOSTED = "solve/pyodide/"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
STARTING_FILES = (WORKER, ARCHIVE, *(HOSTED + name for name in PYODIDE_FILES))

_WORKER_SCRIPTS = ("fetching", "snapshot", "python", "answering")
# Each distribution with its packages. Their compiled parts are optional, and are left out.
_DEPENDENCIES = {
    "attrs": ("attr", "attrs"),
    "charset-normalizer": ("charset_normalizer",),
    "jinja2": ("jinja2",),
    "markupsafe": ("markupsafe",),
    "pyyaml": ("yaml",),
}
_NOT_IN_THE_ARCHIVE = ("cli", "publish", "_data", "vision")
_SITE_SOURCES = ("player.html", "reading/account.html", "board.css", "solve/cards.html")
_PICKLE_PROTOCOL = 5
_EARLIEST_DATE = (1980, 1, 1, 0, 0, 0)

Files = Iterator[tuple[str, Path]]


class _Wheels(NamedTuple):
    """An optional part has a stand-in. The `loss` is what a site without it suffers."""

    title: str
    distributions: tuple[str, ...]
    loss: str
    is_optional: bool = False


# By the module whose import fetches them.
_WHEELS = {
    "pysat": _Wheels(
        "the SAT solver", ("python-sat", "six"), "large puzzles may go unchecked", True
    ),
    "numpy": _Wheels("NumPy", ("numpy",), "pictures cannot be read"),
}


class Runtime(NamedTuple):
    """`settings` are for the page's `Engine`. All paths are from the site's root."""

    settings: dict[str, object]
    files: dict[str, bytes]


def runtime_of(rules: Rulebook, lessons: Mapping[str, str], pyodide: Path | None) -> Runtime:
    """Pyodide and its wheels are copied from the folder, or else left to its CDN."""
    files = {WORKER: _worker(), ARCHIVE: engine_archive(rules), VISION: _zipped(_vision())}

    def address(path: str) -> str:
        """The digest keeps a browser from running an old engine under a new page."""
        return f"{path}?{_digest(files[path])}"

    parts: dict[str, object] = {
        "explainer.vision": {"title": "the reader of pictures", "files": [address(VISION)]}
    }
    if pyodide:
        files |= {HOSTED + name: content for name, content in pyodide_files(pyodide).items()}
    for module, (title, distributions, _, is_optional) in _WHEELS.items():
        about = {"title": title, "isOptional": is_optional}
        if pyodide:
            wheels = {HOSTED + path.name: _read(path) for path in _wheels(pyodide, distributions)}
            files |= wheels
            parts[module] = {**about, "files": [*wheels]}
        else:
            parts[module] = {**about, "packages": distributions}
    settings: dict[str, object] = {
        "pyodide": HOSTED if pyodide else cdn_address(),
        "archive": address(ARCHIVE),
        "worker": address(WORKER),
        "parts": parts,
        "lessons": dict(lessons),
    }
    starting = (content for path, content in files.items() if path in STARTING_FILES)
    settings["digest"] = _digest(b"".join([json.dumps(settings).encode(), *starting]))
    return Runtime(settings, files)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def _worker() -> bytes:
    given = f"const SITECUSTOMIZE = {json.dumps(site_file('runtime/sitecustomize.py'))};\n"
    return (given + one_script(f"runtime/{name}.js" for name in _WORKER_SCRIPTS)).encode()


def pyodide_faults(folder: Path) -> Iterator[str]:
    """What a site that hosts this Pyodide must do without. A folder that is unfit is refused."""
    pyodide_files(folder)
    for part in _WHEELS.values():
        if not _wheels(folder, part.distributions):
            cause = f"it has no wheels of {' and '.join(part.distributions)}"
            yield f"{folder}: {cause}, so {part.loss}; 'make pyodide' adds them"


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
    if missing := [name for name in PYODIDE_FILES if not (folder / name).is_file()]:
        raise InputError(f"{folder}: it has no {missing[0]}; {advice}")
    return {name: _read(folder / name) for name in PYODIDE_FILES}


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}") from None


def engine_archive(rules: Rulebook) -> bytes:
    return _zipped(_added(rules), onto=_shipped_archive())


@cache
def _shipped_archive() -> bytes:
    rules = [evolve(rule, source=Path(rule.source).name) for rule in rules_in(data_folder("rules"))]
    compiled = {packed_name("rules"): rules, packed_name("messages"): messages()}
    pickled = ((name, _pickled(value)) for name, value in compiled.items())
    return _zipped((*_ours(), *pickled, *_dependencies()))


def _pickled(value: object) -> bytes:
    pickler = pickle.Pickler(pickled := io.BytesIO(), _PICKLE_PROTOCOL)
    # Otherwise the bytes would depend on which equal objects happen to be one.
    pickler.fast = True
    pickler.dump(value)
    return pickled.getvalue()


def _zipped(files: Iterable[tuple[str, Path | bytes]], onto: bytes = b"") -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO(onto)
    with zipfile.ZipFile(packed, "a") as archive:
        for name, file in sorted(dict(files).items()):
            content = file if isinstance(file, bytes) else _read(file)
            archive.writestr(zipfile.ZipInfo(name, _EARLIEST_DATE), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _ours() -> Files:
    for name, path in _modules("explainer"):
        if name.split("/")[1] not in _NOT_IN_THE_ARCHIVE:
            yield name, path
    for name in _SITE_SOURCES:
        yield f"explainer/_data/site/{name}", data_folder("site") / name


def _vision() -> Files:
    """With its data."""
    package = Path(__file__).parents[2]
    for path in (package / "vision").rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(package.parent).as_posix(), path


def _added(rules: Rulebook) -> Files:
    for rule in rules:
        if rule.id not in shipped_rules().ids:
            yield f"{ADDED_RULES}/{rule.id}.yaml", Path(rule.source)


def _dependencies() -> Files:
    for distribution, packages in _DEPENDENCIES.items():
        for package in packages:
            yield from _modules(package)
        for file in metadata.files(distribution) or ():
            if file.name.upper().startswith("LICENSE"):
                yield f"licences/{distribution}/{file.name}", Path(str(file.locate()))


def _modules(package: str) -> Files:
    spec = find_spec(package)
    assert spec
    assert spec.origin
    folder = Path(spec.origin).parent
    for path in folder.rglob("*.py"):
        yield path.relative_to(folder.parent).as_posix(), path
