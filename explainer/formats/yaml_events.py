"""Builds nodes from the events of PyYAML's parser."""

from __future__ import annotations

from collections.abc import Iterator

import yaml

from explainer.formats.yaml_nodes import MAX_DEPTH, MAX_NODES, EmptyFileError, Node
from explainer.model.errors import InputError, located

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def root_of(text: str, source: str, holding: str) -> Node:
    try:
        return _Builder(yaml.parse(text, Loader=_LOADER), source, holding).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        fix = "check the indentation, and put quotes round text that holds ': '"
        raise InputError(located(source, line, f"not YAML ({error.problem}); {fix}")) from None
    except yaml.YAMLError:
        cause = "it holds a character that YAML forbids; save it as plain UTF-8 text"
        raise InputError(located(source, None, cause)) from None


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], source: str, holding: str) -> None:
        self._holding = holding
        self._events = events
        self._source = source
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._count = 0

    def document(self) -> Node:
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        if (first := next(starts, None)) is None:
            cause = f"the file is empty; write one {self._holding} in it"
            raise EmptyFileError(located(self._source, None, cause))
        root = self._node(first, "", 0)
        if (second := next(starts, None)) is not None:
            cause = f"a second document starts here; give each {self._holding} its own file"
            raise self._error(second, cause)
        return root

    def _error(self, event: yaml.Event, cause: str) -> InputError:
        return InputError(located(self._source, _line(event), cause))

    def _node(self, event: yaml.Event, field: str, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        if depth > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} deep; flatten it")
        before = self._count
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(
                    event,
                    f"*{event.anchor} is not defined above; define it, or put quotes round it",
                )
            node, size = self._anchors[event.anchor]
            self._count += size
        else:
            node = self._written(event, field, depth)
            self._count += 1
            if event.anchor:
                self._anchors[event.anchor] = node, self._count - before
        if self._count > MAX_NODES:
            raise self._error(event, f"more than {MAX_NODES:,} values, aliases included; split it")
        return node

    def _written(self, event: yaml.Event, field: str, depth: int) -> Node:
        if getattr(event, "tag", None):
            cause = "YAML tags have no meaning here; remove the tag, or put quotes round the text"
            raise self._error(event, cause)
        if isinstance(event, yaml.ScalarEvent):
            starts_below = event.style in ("|", ">")
            return Node(event.value, self._source, _line(event) + starts_below, field)
        if isinstance(event, yaml.SequenceStartEvent):
            items = [self._node(item, field, depth + 1) for item in self._members()]
            return Node(items, self._source, _line(event), field)
        fields: dict[str, Node] = {}
        keys = []
        for key in self._members():
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(key, "a key must be a plain word")
            if key.value in fields:
                raise self._error(key, f"the key '{key.value}' appears twice; keep one")
            keys.append(Node(key.value, self._source, _line(key), field))
            fields[key.value] = self._node(next(self._events), key.value, depth + 1)
        return Node(fields, self._source, _line(event), field, tuple(keys))

    def _members(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
