"""Every link within the site must lead to a file, and to an id in it if it names one."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from html import unescape
from urllib.parse import unquote, urlsplit

from attrs import define, field

# Users' text has its quotation marks escaped, so only real attributes match.
_LINK = re.compile(r' (?:href|src|data-url)="([^"]*)"')
_ID = re.compile(r' id="([^"]*)"')


@define
class LinkCheck:
    _ids: dict[str, frozenset[str]] = field(factory=dict)
    _links: dict[str, list[str]] = field(factory=dict)

    def add(self, path: str, content: str | bytes) -> None:
        html = content if isinstance(content, str) and path.endswith(".html") else ""
        self._ids[path] = frozenset(map(unescape, _ID.findall(html)))
        self._links[path] = list(dict.fromkeys(_LINK.findall(html)))

    def broken(self) -> Iterator[tuple[str, str]]:
        """Each page that has a broken link, with the link."""
        for path, links in self._links.items():
            for link in map(unescape, links):
                if not self._leads_somewhere(path, link):
                    yield path, link

    def _leads_somewhere(self, path: str, link: str) -> bool:
        try:
            scheme, host, target, _, fragment = urlsplit(link)
        except ValueError:
            return False
        if scheme:
            return True
        if target:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(target)))
        # A fragment such as `puzzle=...` is data for a script, not a place.
        is_place = fragment and "=" not in fragment
        return (
            not host
            and path in self._ids
            and (not is_place or unquote(fragment) in self._ids[path])
        )
