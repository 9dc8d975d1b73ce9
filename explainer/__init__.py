"""Solves Slitherlink as a person would, and explains every step. See docs/api.md."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from explainer.version import VERSION

if TYPE_CHECKING:
    from explainer.analysis.auditing import audit as audit
    from explainer.analysis.auditing import audit_all as audit_all
    from explainer.analysis.books import book as book
    from explainer.analysis.counting.loops import count_loops as count_loops
    from explainer.analysis.counting.puzzles import count_puzzles as count_puzzles
    from explainer.analysis.counting.solutions import count_solutions as count_solutions
    from explainer.analysis.generating import generate as generate
    from explainer.analysis.hints import hint as hint
    from explainer.analysis.open_moves import moves as moves
    from explainer.analysis.planning import walkthrough as walkthrough
    from explainer.analysis.reading import read as read
    from explainer.analysis.reading import read_all as read_all
    from explainer.analysis.solving import solve as solve
    from explainer.analysis.teaching.drills import drill as drill
    from explainer.analysis.user_rules import load_rules as load_rules
    from explainer.analysis.why import why as why
    from explainer.formats.notes import read_notes as read_notes
    from explainer.formats.trace_json import read_traces as read_traces
    from explainer.formats.trace_json import trace_from_json as trace_from_json
    from explainer.formats.trace_json import trace_to_json as trace_to_json
    from explainer.formats.writing import write as write
    from explainer.model.audit import Audit as Audit
    from explainer.model.book import Book as Book
    from explainer.model.drill import Drill as Drill
    from explainer.model.errors import InputError as InputError
    from explainer.model.facts import Mark as Mark
    from explainer.model.facts import parse_fact as parse_fact
    from explainer.model.geometry import Cell as Cell
    from explainer.model.geometry import Edge as Edge
    from explainer.model.geometry import Grid as Grid
    from explainer.model.geometry import parse_edge as parse_edge
    from explainer.model.hint import Hint as Hint
    from explainer.model.hint import OpenMove as OpenMove
    from explainer.model.hint import OpenMoves as OpenMoves
    from explainer.model.moves import Move as Move
    from explainer.model.moves import moves_of as moves_of
    from explainer.model.notes import Notes as Notes
    from explainer.model.puzzle import Puzzle as Puzzle
    from explainer.model.trace import Step as Step
    from explainer.model.trace import Trace as Trace
    from explainer.oracle.verifying import verify as verify
    from explainer.render.books.views import book_html as book_html
    from explainer.render.books.views import book_pdf as book_pdf
    from explainer.render.markdown import walkthrough_markdown as walkthrough_markdown
    from explainer.render.page import walkthrough_page as walkthrough_page
    from explainer.render.pdf.walkthrough import walkthrough_pdf as walkthrough_pdf
    from explainer.render.printing import puzzle_svg as puzzle_svg
    from explainer.render.text import walkthrough_text as walkthrough_text
    from explainer.rulebook.book import Rulebook as Rulebook
    from explainer.rulebook.book import shipped_rules as shipped_rules

__version__ = VERSION

# Each name is imported when first used, so that the command starts quickly, and so that
# reading, solving and hinting need no compiled package.
_NAMES_IN = {
    "analysis.auditing": ("audit", "audit_all"),
    "analysis.books": ("book",),
    "analysis.counting.loops": ("count_loops",),
    "analysis.counting.puzzles": ("count_puzzles",),
    "analysis.counting.solutions": ("count_solutions",),
    "analysis.generating": ("generate",),
    "analysis.hints": ("hint",),
    "analysis.open_moves": ("moves",),
    "analysis.planning": ("walkthrough",),
    "analysis.reading": ("read", "read_all"),
    "analysis.solving": ("solve",),
    "analysis.teaching.drills": ("drill",),
    "analysis.user_rules": ("load_rules",),
    "analysis.why": ("why",),
    "formats.notes": ("read_notes",),
    "formats.trace_json": ("read_traces", "trace_from_json", "trace_to_json"),
    "formats.writing": ("write",),
    "model.audit": ("Audit",),
    "model.book": ("Book",),
    "model.drill": ("Drill",),
    "model.errors": ("InputError",),
    "model.facts": ("Mark", "parse_fact"),
    "model.geometry": ("Cell", "Edge", "Grid", "parse_edge"),
    "model.hint": ("Hint", "OpenMove", "OpenMoves"),
    "model.moves": ("Move", "moves_of"),
    "model.notes": ("Notes",),
    "model.puzzle": ("Puzzle",),
    "model.trace": ("Step", "Trace"),
    "oracle.verifying": ("verify",),
    "render.books.views": ("book_html", "book_pdf"),
    "render.markdown": ("walkthrough_markdown",),
    "render.page": ("walkthrough_page",),
    "render.pdf.walkthrough": ("walkthrough_pdf",),
    "render.printing": ("puzzle_svg",),
    "render.text": ("walkthrough_text",),
    "rulebook.book": ("Rulebook", "shipped_rules"),
}
_MODULE_OF = {name: module for module, names in _NAMES_IN.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_MODULE_OF)

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
