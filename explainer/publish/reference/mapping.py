"""The map of techniques: a Graphviz graph for each tier."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping
from itertools import groupby

import graphviz
from markupsafe import Markup

from explainer.model.plain_text import one_line
from explainer.model.tiers import BASICS
from explainer.publish import addresses
from explainer.publish.figures import graph_html
from explainer.render.palette import LIGHT
from explainer.rulebook.book import Rulebook
from explainer.rulebook.rule import Rule

_WRAP = 28
# No rule's id has a space.
_BASICS_NODE = "the basics"
_BORROWED = {"fillcolor": LIGHT["amber"], "color": LIGHT["rim"]}


def tier_maps(book: Rulebook, bases: Mapping[str, frozenset[str]]) -> Iterator[tuple[str, Markup]]:
    for tier, rules in groupby(book, lambda rule: rule.tier):
        if tier != BASICS:
            dot = map_dot(list(rules), book, bases)
            yield tier, graph_html(dot, f"What the techniques of the {tier} tier build on", tier)


def map_dot(rules: list[Rule], book: Rulebook, bases: Mapping[str, frozenset[str]]) -> str:
    """An arrow leads to each of the rules from what it builds on, which is amber if not one."""
    graph = graphviz.Digraph(
        "map",
        graph_attr={"rankdir": "LR", "bgcolor": "transparent", "nodesep": "0.12", "ranksep": "0.7"},
        node_attr={
            "shape": "box",
            "style": "rounded,filled",
            "fillcolor": LIGHT["board"],
            "color": LIGHT["slate"],
            "fontcolor": LIGHT["ink"],
            "fontname": "Arial",
            "fontsize": "11",
            "margin": "0.12,0.06",
            "height": "0.34",
        },
        edge_attr={"color": LIGHT["faint"], "arrowsize": "0.6"},
    )
    own = {rule.id for rule in rules}
    shown = own.union(*(bases[rule_id] for rule_id in own))
    if not all(bases[rule_id] for rule_id in own):
        graph.node(_BASICS_NODE, "The basics", **_BORROWED)
    for rule in (rule for rule in book if rule.id in shown):
        label = "\\n".join(map(graphviz.escape, textwrap.wrap(one_line(rule.name), _WRAP)))
        look = {} if rule.id in own else _BORROWED
        graph.node(rule.id, graphviz.nohtml(label), href=addresses.technique(rule.id), **look)
    for rule in rules:
        for base in sorted(bases[rule.id]) or [_BASICS_NODE]:
            graph.edge(base, rule.id)
    return str(graph.source)
