"""Links to the released site, and the names under which learners' progress is kept."""

import re

from tests.publish.sites import real_site  # noqa: F401
from tests.surface.describing import RELEASED


def test_every_released_address_leads_somewhere(real_site):  # noqa: F811
    paths = [
        real_site / folder / f"{name}{ending}"
        for kind, ending in (("pages", ".html"), ("files", ""))
        for folder, names in RELEASED[kind].items()
        for name in names.split()
    ]
    assert [path for path in paths if not path.is_file()] == []

    for lesson, counts in RELEASED["anchors"].items():
        html = (real_site / "lessons" / f"{lesson}.html").read_text()
        anchors = {f"{kind}-{n}" for kind, count in counts.items() for n in range(1, count + 1)}
        assert anchors - set(re.findall(r' id="([^"]+)"', html)) == set(), lesson
    for name in RELEASED["pages"]["walkthroughs"].split():
        assert 'id="move-1"' in (real_site / "walkthroughs" / f"{name}.html").read_text(), name
        assert list((real_site / "proofs" / name).glob("move-*.html")), name
