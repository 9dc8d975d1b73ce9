"""Which steps rest on which, as a Graphviz graph."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from itertools import pairwise

import graphviz
from attrs import define, field

from explainer.language.phrases import Phrases, puzzle_name
from explainer.model.facts import Clue, Fact, Mark
from explainer.model.geometry import Cell, Grid
from explainer.model.plain_text import one_line
from explainer.model.trace import Case, Step, Technique, Trace, every_step
from explainer.render.palette import LIGHT

MOST_STEPS = 40
_WRAP = 32
# Graphviz adds a sans-serif fallback to this name, and none to Arial.
_FONT = "Helvetica"
_GIVEN = {"fillcolor": LIGHT["amber"], "color": LIGHT["rim"]}


def proof_dot(
    source: Trace | Iterable[Step],
    *,
    trace: Trace | None = None,
    most_steps: int | None = MOST_STEPS,
    address_of: Callable[[Step], str] | None = None,
) -> str:
    """Only the `most_steps` nearest the last are drawn; what they take from others is a given.

    With bare steps, the `trace` that they come from supplies its techniques' names. A graph for a
    page has the `address_of` each step, to which its box leads, and is one box wide.
    """
    trace = source if isinstance(source, Trace) else trace
    steps = tuple(source.steps if isinstance(source, Trace) else source)
    total = sum(1 for _ in every_step(steps))
    shown = _nearest(steps, most_steps or total)
    title = [puzzle_name(trace.puzzle)] if trace else []
    title += [f"the last {len(shown)} of {total} steps"] * (len(shown) < total)
    graph = graphviz.Digraph(
        "proof",
        graph_attr={
            "label": _label(": ".join(title), [], wrap=80) if title else "",
            "labelloc": "t",
            "bgcolor": LIGHT["board"],
            "fontname": _FONT,
            "fontcolor": LIGHT["ink"],
            "nodesep": "0.25",
            "ranksep": "0.32",
            "pad": "0.2",
            "newrank": "true",
        },
        node_attr={
            "shape": "box",
            "style": "rounded,filled",
            "fillcolor": LIGHT["board"],
            "fontname": _FONT,
            "fontsize": "11",
            "fontcolor": LIGHT["ink"],
            "margin": "0.14,0.07",
            "height": "0.3",
        },
        edge_attr={"color": LIGHT["slate"], "arrowsize": "0.7"},
    )
    grid = trace.puzzle.grid if trace else _least_grid(steps)
    drawing = _Drawing(grid, trace.techniques if trace else (), shown, steps[-1] if steps else None)
    drawing.address_of = address_of
    drawing.add_steps(graph, steps, {}, LIGHT["blue"])
    # A node belongs to the cluster that first names it, so links are added outside them all.
    for name, label in drawing.givens.items():
        graph.node(name, label, **_GIVEN)
    graph.edges(drawing.links)
    if address_of:
        for above, below in pairwise(drawing.order):
            graph.edge(above, below, style="invis", weight="100")
    return str(graph.source)


def proof_svg(
    source: Trace | Iterable[Step],
    *,
    trace: Trace | None = None,
    most_steps: int | None = MOST_STEPS,
) -> str:
    return laid_out(proof_dot(source, trace=trace, most_steps=most_steps))


def laid_out(dot: str) -> str:
    """A graph as SVG."""
    import pygraphviz

    graph = pygraphviz.AGraph(string=dot)
    with _hushed():
        svg: str = graph.draw(format="svg", prog="dot").decode()
    return svg[svg.index("<svg") :]


@contextmanager
def _hushed() -> Iterator[None]:
    """Graphviz's own copy of fontconfig grumbles about newer systems' font settings."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


@define
class _Drawing:
    grid: Grid
    techniques: Sequence[Technique]
    shown: set[int]
    last: Step | None
    givens: dict[str, str] = field(factory=dict)
    links: dict[tuple[str, str], None] = field(factory=dict)
    order: list[str] = field(factory=list)
    address_of: Callable[[Step], str] | None = None

    def add_steps(
        self, graph: graphviz.Digraph, steps: Sequence[Step], known: dict[Fact, str], colour: str
    ) -> None:
        """`known` gives the node that states each fact in this scope."""
        for step in steps:
            if id(step) not in self.shown:
                continue
            node = f"step{step.id}"
            for number, case in enumerate(step.cases, 1):
                self._add_case(graph, step, case, number, known)
            inner = {fact for case in step.cases for s in case.steps for fact in s.premises}
            self._link([fact for fact in step.premises if fact not in inner], node, known)
            name = next((t.name for t in self.techniques if t.id == step.rule), step.rule)
            said = [step.text] if step.is_contradiction else self._said(step.conclusions, step)
            graph.node(
                node,
                _label(name, said),
                color=LIGHT["red"] if step.is_contradiction else colour,
                penwidth="2.5" if step is self.last or step.is_contradiction else "1.2",
                href=self.address_of(step).replace("&", "&amp;") if self.address_of else None,
            )
            self.order.append(node)
            known.update(dict.fromkeys(step.conclusions, node))

    def _add_case(
        self, graph: graphviz.Digraph, step: Step, case: Case, number: int, known: dict[Fact, str]
    ) -> None:
        node, violet = f"case{step.id}_{number}", LIGHT["violet"]
        cluster = graphviz.Digraph(f"cluster_{node}")
        title = f"Case {number}" if len(step.cases) > 1 else "What if"
        cluster.attr(
            label=title, labeljust="l", style="dashed,rounded", color=violet, fontcolor=violet
        )
        label = _label("Suppose", self._said(case.assume, step))
        cluster.node(node, label, color=violet, style="rounded,dashed", penwidth="2")
        self.order.append(node)
        inner = {**known, **dict.fromkeys(case.assume, node)}
        self.add_steps(cluster, case.steps, inner, violet)
        graph.subgraph(cluster)
        ends = [fact for fact in step.conclusions if fact in inner]
        ends += [fact for s in case.steps if s.is_contradiction for fact in s.conclusions]
        for end in [inner[fact] for fact in ends if fact in inner] or [node]:
            self.links[end, f"step{step.id}"] = None

    def _link(self, premises: Sequence[Fact], node: str, known: dict[Fact, str]) -> None:
        """All that one step takes as given shares a box, which keeps the graph small."""
        self.links.update({(known[fact], node): None for fact in premises if fact in known})
        given = [fact for fact in premises if fact not in known]
        if given:
            given.sort(key=lambda fact: not isinstance(fact, Clue))
            self.givens[f"given_{node}"] = _label("", self._said(given, None))
            self.links[f"given_{node}", node] = None
            self.order.append(f"given_{node}")

    def _said(self, facts: Sequence[Fact], step: Step | None) -> list[str]:
        phrases = Phrases(self.grid, echo=step.sentence if step else "")
        return list(map(phrases.fact, facts))


def _nearest(steps: Sequence[Step], most: int) -> set[int]:
    """Breadth first from the last step, back through what each cites and the ends of its cases."""
    sources: dict[int, list[Step]] = {}

    def trace_back(scope: Sequence[Step], known: dict[Fact, Step]) -> None:
        for step in scope:
            for case in step.cases:
                trace_back(case.steps, dict(known))
            ends = [end for case in step.cases for end in case.steps[-1:]]
            sources[id(step)] = ends + [known[fact] for fact in step.premises if fact in known]
            known.update(dict.fromkeys(step.conclusions, step))

    trace_back(steps, {})
    if len(sources) <= most:
        return set(sources)
    order, seen = [steps[-1]], {id(steps[-1])}
    for step in order:
        for source in sources[id(step)]:
            if id(source) not in seen and len(seen) < most:
                seen.add(id(source))
                order.append(source)
    return seen


def _least_grid(steps: Sequence[Step]) -> Grid:
    """A grid within the real one, so that no edge is named after a cell that is not there."""
    rows, cols = [1], [1]
    for fact in (f for step in every_step(steps) for f in step.premises + step.conclusions):
        if isinstance(fact, Mark):
            cells: Sequence[Cell] = fact.edge.cells[:1]
        else:
            cells = (fact.cell,) if isinstance(fact, Clue) else ()
        rows += (cell.row for cell in cells)
        cols += (cell.col for cell in cells)
    return Grid(max(rows), max(cols))


def _label(heading: str, lines: Sequence[str], wrap: int = _WRAP) -> str:
    def wrapped(text: str) -> list[str]:
        # Graphviz reads a backslash as the start of a name, even in a label with markup.
        return [escape(line).replace("\\", "\\\\") for line in textwrap.wrap(one_line(text), wrap)]

    rows = [f"<b>{row}</b>" for row in wrapped(heading)]
    rows += (row for line in lines for row in wrapped(line))
    return f"<{'<br/>'.join(rows) or ' '}>"
