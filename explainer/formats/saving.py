"""The one way to write a file: claim it from a `Guard` before the work, and write it after."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from attrs import define, field, frozen

from explainer.formats.file_kinds import EMPTY, UNKNOWN, Kind, kind_of
from explainer.model.errors import InputError

# The device and the inode, which every name of a file shares.
Identity = tuple[int, int]


def identity(file: Path | str | int) -> Identity | None:
    """Of a path or a descriptor. None unless it is an ordinary file."""
    try:
        found = os.stat(file)
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None


@frozen
class Output:
    """A file that a `Guard` has passed."""

    path: Path

    def write(self, content: str | bytes) -> None:
        """Replace the file whole or not at all."""
        data = content.encode() if isinstance(content, str) else content
        with _writing(self.path):
            if _is_stream(self.path):
                self.path.write_bytes(data)
                return
            target = _real(self.path)
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".explainer-{os.getpid()}.part")
            try:
                # What replaces a private file is never open to others, even as a draft.
                draft.touch(0o600 if target.exists() else 0o666)
                draft.write_bytes(data)
                put_in_place(draft, target)
            finally:
                with suppress(OSError):
                    draft.unlink()

    def append(self, data: bytes) -> None:
        with _writing(self.path), self.path.open("ab") as file:
            file.write(data)


def put_in_place(draft: Path, target: Path) -> None:
    """The draft takes the mode of the file that it replaces and, if it may, the owner."""
    if target.is_file():
        old = target.stat()
        if hasattr(os, "chown"):
            with suppress(OSError):
                os.chown(draft, old.st_uid, old.st_gid)
        # Some file systems have no modes.
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(old.st_mode))
    os.replace(draft, target)


@define
class Guard:
    """Knows what one run reads and writes, and refuses to lose a file unless it is forced."""

    force: bool = False
    _kept: dict[Identity | None, str] = field(factory=dict)
    _files: set[Path] = field(factory=set)
    _folders: set[Path] = field(factory=set)

    def keep(self, file: Path | str | int, reason: str) -> None:
        """Refuse to write over this file, under any of its names."""
        if found := identity(file):
            self._kept.setdefault(found, reason)

    def claim(self, path: Path, kind: Kind | None) -> Output:
        """As `check`, and no other output of the run may then take its place."""
        self.check(path, kind)
        if not _is_stream(path):
            place = _real(path)
            if place in self._files or place in self._folders:
                raise InputError(f"{path} is named for two outputs; choose another name")
            if shared := self._files.intersection(place.parents):
                raise InputError(f"{shared.pop()} is named for two outputs; choose another name")
            self._files.add(place)
            self._folders.update(place.parents)
        return Output(path)

    def check(self, path: Path, kind: Kind | None) -> None:
        """It can be written, and nothing would be lost. With no `kind`, any content may go."""
        with _writing(path):
            with suppress(FileNotFoundError):
                if stat.S_ISDIR(path.stat().st_mode):
                    raise InputError(f"cannot write {path}: it is a folder")
            if _is_stream(path):
                return
            folder = next(parent for parent in _real(path).parents if parent.exists())
            if not os.access(folder, os.W_OK):
                raise InputError(f"cannot write {path}: {folder} is not open to writing")
            if self.force or not path.exists():
                return
            if reason := self._kept.get(identity(path)):
                self.refuse(path, reason)
            if kind and (found := kind_of(path)) not in (kind, EMPTY):
                holds = "it does not hold" if found == UNKNOWN else f"it holds {found.name}, not"
                self.refuse(path, f"{holds} {kind.name}")

    def refuse(self, path: Path, reason: str, advice: str = "choose another name") -> None:
        """Returns only if the run is forced."""
        if not self.force:
            raise InputError(f"cannot write {path}: {reason}; {advice}, or replace it with --force")


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _is_stream(path: Path) -> bool:
    """A pipe or a device holds nothing to lose, and cannot be swapped."""
    return path.exists() and not path.is_file()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    except UnicodeEncodeError as error:
        cause = f"file names here are in {error.encoding}, which lacks some of its letters"
        raise InputError(f"cannot write {path}: {cause}; set PYTHONUTF8=1") from None
