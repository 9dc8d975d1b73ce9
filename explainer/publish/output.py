"""Writing a site: all of it or none, and never over a file that the builder did not write."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from uuid import uuid4

from attrs import define, field

from explainer.formats.saving import Guard, put_in_place
from explainer.model.errors import InputError

MANIFEST = ".explainer-site"
_NOT_OURS = "was not written by this builder"
_ADVICE = "move it, or choose another folder with --out"


@define
class Draft:
    """Files wait in a hidden folder until the whole build has passed."""

    folder: Path
    out: Path
    guard: Guard
    old: set[str]
    paths: dict[str, str] = field(factory=dict)

    def check(self, path: str) -> None:
        """Nothing but a file of the last site is where this one must go."""
        file = self.out / path
        if blocker := _in_the_way(self.out, path):
            raise InputError(f"{blocker} {_NOT_OURS}, and is in the way; {_ADVICE}")
        if not file.is_symlink():
            self.guard.check(file, None)
        if path not in self.old and os.path.lexists(file) and file.lstat().st_size:
            self.guard.refuse(file, f"it {_NOT_OURS}", "choose another folder with --out")

    def write(self, path: str, content: str | bytes) -> None:
        self.check(path)
        if (other := self.paths.get(path.casefold())) is not None:
            raise InputError(f"{other} and {path} would be one file on some systems; rename one")
        self.paths[path.casefold()] = path
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)


def check_apart(out: Path, sources: Iterable[Path]) -> None:
    """A site among the package's own data would become a part of it."""
    for source in sources:
        if source.is_dir() and out.resolve().is_relative_to(source.resolve()):
            raise InputError(f"{out} lies within {source}, which the site is made from; move it")


@contextmanager
def replacing(out: Path, guard: Guard | None = None) -> Iterator[Draft]:
    """The draft takes the place of the last site, unless the block raises."""
    guard = guard or Guard()
    made = [folder for folder in (out, *out.parents) if not os.path.lexists(folder)]
    folder = out / f".draft-{uuid4().hex}"
    try:
        draft = Draft(folder, out, guard, written_before(out))
        # Each of these is replaced or removed.
        for path in draft.old:
            if (out / path).is_file() and not (out / path).is_symlink():
                guard.check(out / path, None)
        folder.mkdir(parents=True)
        yield draft
        _publish(draft, out)
    except OSError as error:
        raise InputError(f"cannot write the site in {out}: {error.strerror}") from None
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        for each in made:
            with suppress(OSError):
                each.rmdir()


def _publish(draft: Draft, out: Path) -> None:
    old, new = draft.old, set(draft.paths.values())
    for path in sorted(new):
        draft.check(path)
    # Were the move cut short, the next build must still know every file for its own.
    _record(out, draft, old | new)
    for path in old - new:
        _remove(out, path)
    for path in sorted(new):
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        put_in_place(draft.folder / path, out / path)
    _record(out, draft, new)


def _in_the_way(out: Path, path: str) -> Path | None:
    """A folder where the file must go, or a file or a link where one of its folders must."""
    for folder in (out / parent for parent in PurePosixPath(path).parents[:-1]):
        if folder.is_symlink() or (folder.exists() and not folder.is_dir()):
            return folder
    return out / path if (out / path).is_dir() else None


def written_before(out: Path) -> set[str]:
    """A line that leads out of the folder was not written by the builder, and is ignored."""
    if not (out / MANIFEST).is_file():
        return set()
    lines = (out / MANIFEST).read_text(encoding="utf-8", errors="replace").split("\n")
    paths = (line for line in lines if line and "\0" not in line and "\\" not in line)
    return {path for path in paths if path[0] != "/" and ".." not in path.split("/")}


def _record(out: Path, draft: Draft, paths: set[str]) -> None:
    listing = draft.folder / MANIFEST
    listing.write_text("".join(f"{path}\n" for path in sorted(paths)), encoding="utf-8")
    put_in_place(listing, out / MANIFEST)


def _remove(out: Path, path: str) -> None:
    if _in_the_way(out, path):
        return
    (out / path).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in PurePosixPath(path).parents[:-1]:
            (out / parent).rmdir()
