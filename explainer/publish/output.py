"""Writing a site: all of it or none, and never over a file that the builder did not write."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from attrs import define, field

from explainer.model.errors import InputError

MANIFEST = ".explainer-site"


@define
class Draft:
    """Files wait in a hidden folder until the whole build has passed."""

    folder: Path
    paths: dict[str, str] = field(factory=dict)

    def write(self, path: str, content: str | bytes) -> None:
        if (other := self.paths.get(path.casefold())) is not None:
            raise InputError(f"{other} and {path} would be one file on some systems; rename one")
        self.paths[path.casefold()] = path
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)


def check_apart(out: Path, sources: Iterable[Path]) -> None:
    """A site among its sources would be read back as input by the next build."""
    for source in sources:
        if source.is_dir() and out.resolve().is_relative_to(source.resolve()):
            raise InputError(f"{out} lies within {source}, which the site is made from; move it")


@contextmanager
def replacing(out: Path) -> Iterator[Draft]:
    """The draft takes the place of the last site, unless the block raises."""
    is_new = not out.exists()
    try:
        out.mkdir(parents=True, exist_ok=True)
        draft = Draft(Path(tempfile.mkdtemp(prefix=".draft-", dir=out)))
        try:
            yield draft
            _publish(draft, out)
        finally:
            shutil.rmtree(draft.folder, ignore_errors=True)
            if is_new and not any(out.iterdir()):
                out.rmdir()
    except OSError as error:
        raise InputError(f"cannot write the site in {out}: {error.strerror}") from None


def _publish(draft: Draft, out: Path) -> None:
    old, new = _written_before(out), set(draft.paths.values())
    for path in sorted(new):
        if blocker := _in_the_way(out, path, path in old):
            advice = "move it, or choose another folder with --out"
            raise InputError(
                f"{blocker} was not written by this builder, and is in the way; {advice}"
            )
    # Were the move cut short, the next build must still know every file for its own.
    _record(out, draft, old | new)
    for path in old - new:
        _remove(out, path)
    for path in sorted(new):
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        os.replace(draft.folder / path, out / path)
    _record(out, draft, new)


def _in_the_way(out: Path, path: str, is_ours: bool) -> Path | None:
    for folder in (out / parent for parent in PurePosixPath(path).parents[:-1]):
        if folder.is_symlink() or (folder.exists() and not folder.is_dir()):
            return folder
    file = out / path
    return file if file.is_dir() or (os.path.lexists(file) and not is_ours) else None


def _written_before(out: Path) -> set[str]:
    """A line that leads out of the folder was not written by the builder, and is ignored."""
    if not (out / MANIFEST).is_file():
        return set()
    lines = (out / MANIFEST).read_text(encoding="utf-8", errors="replace").split("\n")
    paths = (line for line in lines if line and "\0" not in line and "\\" not in line)
    return {path for path in paths if path[0] != "/" and ".." not in path.split("/")}


def _record(out: Path, draft: Draft, paths: set[str]) -> None:
    listing = draft.folder / MANIFEST
    listing.write_text("".join(f"{path}\n" for path in sorted(paths)), encoding="utf-8")
    os.replace(listing, out / MANIFEST)


def _remove(out: Path, path: str) -> None:
    if _in_the_way(out, path, is_ours=True):
        return
    (out / path).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in PurePosixPath(path).parents[:-1]:
            (out / parent).rmdir()
