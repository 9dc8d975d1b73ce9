"""The `explainer` command."""

from __future__ import annotations

import atexit
import gc
import pkgutil
from importlib import import_module
from typing import Any

import click

from explainer.cli import commands
from explainer.cli.console import BAD_INPUT, complain
from explainer.cli.process import INTERRUPTED, ending_tidily, guarding_streams
from explainer.collecting import collect_seldom
from explainer.model.errors import InputError
from explainer.version import VERSION


class _Commands(click.Group):
    """Imports only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def main(self, *args: Any, **options: Any) -> Any:
        with guarding_streams(), ending_tidily():
            return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> object:
        # Inside click's own handling, which would turn a closed pipe into status 1.
        with guarding_streams():
            try:
                return super().invoke(ctx)
            except InputError as error:
                _draw_counter_example(error)
                complain(str(error))
                ctx.exit(BAD_INPUT)
            except KeyboardInterrupt:
                ctx.exit(INTERRUPTED)


def _draw_counter_example(error: InputError) -> None:
    """A rule is refused when it is loaded, or at its first wrong step."""
    from explainer.analysis.user_rules import RefusedRuleError

    if isinstance(error, RefusedRuleError) and (found := error.check.counter_example):
        from explainer.render.rule_text import counter_example_text

        click.echo(counter_example_text(found) + "\n", err=True)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="explainer")
def main() -> None:
    """Solve Slitherlink as a person would, and explain every step.

    PUZZLE is a file, a folder, a link or game ID, or - for standard input. Sizes are ROWSxCOLS.
    Exit status: 0 done, 1 a negative verdict, 2 bad input or usage.
    """
    collect_seldom()
    # A last collection, at exit, would only cost time.
    atexit.register(gc.freeze)
