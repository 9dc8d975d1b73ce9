"""A learner's progress, as the release kept it."""

import json

from tests.browser.test_exercises import Practice
from tests.publish.sites import real_site  # noqa: F401
from tests.surface.describing import V1


def test_finished_exercises_stay_finished(visit, real_site):  # noqa: F811
    page = visit(real_site / "lessons.html")
    stored = json.loads((V1 / "local-storage.json").read_text())
    page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
    page.reload()
    for lesson, done in (("sealed-corners", 3), ("threes-together", 1)):
        entry = page.locator(f"[data-exercises*='{lesson}#']")
        assert entry.locator(".tally").inner_text().startswith(f"{done} of ")

    page.goto((real_site / "lessons" / "threes-together.html").as_uri())
    second = Practice(page, 2)
    assert Practice(page, 1).is_done
    assert not second.is_done
    second.mark(list(second.sheet["answers"])[-1])
    second.press("Check")
    assert second.is_done
    page.goto((real_site / "lessons" / "sealed-corners.html").as_uri())
    assert all(Practice(page, number).is_done for number in (1, 2, 3))
