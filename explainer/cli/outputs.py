"""Output files and `--force`, the same way for every command."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from explainer.formats.saving import Guard

OUTPUT_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


def guard() -> Guard:
    """The running command's. It is told of each input, so claim the outputs after reading."""
    from explainer.formats.saving import Guard

    context = click.get_current_context(silent=True)
    found: Guard = context.meta.setdefault(__name__, Guard()) if context else Guard()
    return found


def _set_force(_: object, __: object, force: bool) -> None:
    if force:
        guard().force = True


force_option = click.option(
    "--force",
    is_flag=True,
    expose_value=False,
    callback=_set_force,
    help="Replace even an input, an unfinished audit or a file of another kind.",
)
