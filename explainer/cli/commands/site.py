"""`explainer site`."""

from __future__ import annotations

import os
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from explainer.cli.console import BAD_INPUT, complain, tell, with_progress
from explainer.cli.inputs import load_puzzles, warn
from explainer.cli.outputs import force_option, guard
from explainer.cli.rule_options import load_book, rules_option
from explainer.model.errors import InputError
from explainer.resources import data_folder

if TYPE_CHECKING:
    from http.server import HTTPServer

    from explainer.model.puzzle import Puzzle
    from explainer.publish.plan import Plan

_FOLDER = click.Path(file_okay=False, path_type=Path)
_SITE, _PREVIEW = Path("build/site"), Path("build/preview")


@click.command("site", short_help="Build the course, the reference and the walkthroughs.")
@click.option("--out", type=_FOLDER, metavar="DIR", help=f"Where to write it; by default {_SITE}.")
@click.option(
    "--puzzles",
    "sources",
    metavar="PATH",
    multiple=True,
    help="Add walkthroughs and a coverage report for the puzzles in this file or folder.",
)
@click.option(
    "--lessons", "folders", type=_FOLDER, metavar="DIR", multiple=True, help="Add these lessons."
)
@force_option
@rules_option
@click.option(
    "--pyodide", type=_FOLDER, metavar="DIR", help="Host this Pyodide, in place of its CDN."
)
@click.option("--only", metavar="LESSON", help=f"Check and build one lesson, into {_PREVIEW}.")
@click.option("--suggest", metavar="PATH", help="With --only, list the puzzles here that suit it.")
@click.option("--serve", is_flag=True, help="Then serve it, to this machine only.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="The port for --serve.")
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 256),
    metavar="N",
    default=min(os.cpu_count() or 1, 4),
    help="Use N processes; by default one a core, up to 4.",
)
def command(
    out: Path | None,
    sources: tuple[str, ...],
    folders: tuple[Path, ...],
    rule_folders: tuple[Path, ...],
    pyodide: Path | None,
    only: str | None,
    suggest: str | None,
    serve: bool,
    port: int,
    jobs: int,
) -> None:
    """Build the site: lessons with practice, a page for each technique, walkthroughs and coverage.

    A fault in a lesson fails the build with status 2, and leaves the last site as it was.
    """
    from explainer.publish.faults import BuildError
    from explainer.publish.lessons.course import load_course
    from explainer.publish.output import check_apart
    from explainer.publish.plan import Collection, Material, Plan

    if suggest and not only:
        raise click.UsageError("--suggest goes with --only LESSON")
    out, shipped = out or (_PREVIEW if only else _SITE), data_folder("lessons")
    check_apart(out, [shipped, data_folder("site")])
    gallery = shipped / "puzzles" / "gallery"
    collections = [Collection("Gallery", _puzzles(str(gallery)))] if gallery.is_dir() else []
    collections += (Collection(_title(source), _puzzles(source)) for source in sources)
    # Before the build, so that a port in use does not waste it.
    server = _server(out, port) if serve else None
    try:
        course = load_course([shipped, *folders], load_book(rule_folders))
        plan = Plan(course, collections, pyodide, Material.shipped())
        for lesson in plan.course:
            guard().keep(lesson.source, "a lesson was read from it")
        if only and suggest:
            _suggest(plan, only, suggest)
            return
        first_page = _preview(plan, only, out) if only else _build(plan, out, jobs)
    except BuildError as error:
        for fault in error.faults:
            complain(fault)
        raise SystemExit(BAD_INPUT) from None
    if server:
        _serve(server, first_page)
        return
    click.echo(f"Open {out / first_page} in a browser.")
    if not only:
        tell("Hints for your own puzzles need the site to be served. Add --serve, or run:")
        tell(f"python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(out))}")


def _puzzles(source: str) -> list[Puzzle]:
    batch = load_puzzles([source])
    if batch.failed:
        raise SystemExit(BAD_INPUT)
    return batch.puzzles


def _title(source: str) -> str:
    return (os.path.exists(source) and Path(source).resolve().stem) or "Your puzzles"


def _build(plan: Plan, out: Path, jobs: int) -> str:
    from concurrent.futures import BrokenExecutor

    from platformdirs import user_cache_path

    from explainer.publish.addresses import PAGES
    from explainer.publish.building import build, summary_of
    from explainer.publish.runtime.packing import pyodide_faults

    if plan.pyodide:
        for fault in pyodide_faults(plan.pyodide):
            warn(fault)
    try:
        cache = user_cache_path("slitherlink-explainer") / "site"
        site = build(plan, out, jobs=jobs, watch=with_progress, guard=guard(), cache=cache)
        tell(summary_of(site))
    except BrokenExecutor:
        raise InputError(
            "a worker process died, perhaps for want of memory; try --jobs 1"
        ) from None
    return PAGES["home"]


def _preview(plan: Plan, name: str, out: Path) -> str:
    from explainer.publish.addresses import lesson
    from explainer.publish.previewing import preview

    page = preview(plan, name, out, guard())
    for fault in page.dangling:
        warn(fault)
    for each in page.placed:
        if each.remark:
            click.echo(
                f"line {each.line}: {each.kind} {each.technique}".strip() + f": {each.remark}"
            )
    return lesson(name)


def _suggest(plan: Plan, name: str, source: str) -> None:
    from explainer.publish.previewing import suggestions

    for line in suggestions(plan.course, name, _puzzles(source)):
        click.echo(line)


def _server(out: Path, port: int) -> HTTPServer:
    from explainer.publish.serving import server_for

    return click.get_current_context().with_resource(server_for(out, port))


def _serve(server: HTTPServer, first_page: str) -> None:
    from explainer.publish.serving import LOOPBACK

    click.echo(f"Open http://{LOOPBACK}:{server.server_port}/{first_page} (Ctrl-C stops it).")
    server.serve_forever()
