"""What is slow to read from YAML, kept as Python keeps its bytecode.

The name of the kept file is a digest of all that went into it, so it cannot be out of date.
"""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

Value = TypeVar("Value")

# The folder of the browser's archive that holds the rules added to a site, as YAML.
ADDED_RULES = "added-rules"

_PACKAGE = Path(__file__).parent
_CACHE = _PACKAGE / "__pycache__"


def packed_name(name: str) -> str:
    """Where the value is in the browser's archive, which is made whole and never changed."""
    return f"explainer/_data/compiled/{name}.pickle"


def compiled(name: str, make: Callable[[], Value], folders: Iterable[Path]) -> Value:
    """What `make` gives. The `folders` hold all the data and the code on which that depends."""
    if (packed := _PACKAGE.parent / packed_name(name)).is_file():
        return cast(Value, pickle.loads(packed.read_bytes()))
    kept = _CACHE / f"{name}.{digest_of(folders)}.pickle"
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        return cast(Value, pickle.loads(kept.read_bytes()))
    value = make()
    if not sys.dont_write_bytecode:
        with suppress(OSError):
            for old in _CACHE.glob(f"{name}.*.pickle"):
                old.unlink()
        keep(kept, pickle.dumps(value))
    return value


def keep(file: Path, data: bytes) -> None:
    """Write a cache's file whole or not at all, whoever else is writing it."""
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(data)
        draft.replace(file)


def digest_of(folders: Iterable[Path]) -> str:
    """Of every file in them, and of the Python that runs."""
    from hashlib import sha256

    import attrs

    digest = sha256(f"{sys.version} {attrs.__file__} {os.stat(attrs.__file__).st_mtime}".encode())
    for folder in folders:
        for parent, children, names in os.walk(folder):
            children[:] = sorted(set(children) - {"__pycache__"})
            for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
                digest.update(os.fsencode(path) + b"\0" + path.read_bytes() + b"\0")
    return digest.hexdigest()[:24]
