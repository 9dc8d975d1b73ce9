"""What a learner has learned, and where the course goes on."""

import json

import pytest

from tests.browser.test_exercises import Practice
from tests.publish.sites import tiny_site  # noqa: F401


@pytest.fixture
def contents(visit, tiny_site):  # noqa: F811
    return visit(tiny_site / "lessons.html")


def exercises_of(page, number):
    return page.locator(".contents li").nth(number - 1).get_attribute("data-exercises").split()


def keep_as_released(page, names):
    page.evaluate("(text) => localStorage.setItem('slitherlink-progress', text)", json.dumps(names))
    page.reload()


def test_the_course_resumes_where_the_learner_is_and_not_at_the_first_gap(contents):
    page, resume = contents, contents.locator(".resume")
    assert resume.inner_text() == "Start with lesson 1"
    first, second, third = (exercises_of(page, number) for number in (1, 2, 3))
    keep_as_released(page, first[1:] + second)
    assert resume.inner_text() == "Go on with lesson 3"

    keep_as_released(page, first[1:] + third[:1])
    page.locator(".contents a").nth(1).click()
    it = Practice(page, 1)
    it.mark(next(iter(it.sheet["answers"])))
    it.press("Check")
    page.go_back()
    assert resume.inner_text() == "Go on with lesson 2"
    resume.click()
    assert page.url.endswith("lessons/threes.html")


def test_the_solving_page_is_told_what_is_learned(contents, tiny_site):  # noqa: F811
    page = contents
    assert page.evaluate("Slitherlink.progress.learned()") == []
    keep_as_released(page, exercises_of(page, 2))
    page.goto((tiny_site / "solve.html").as_uri())
    learned = page.evaluate("Slitherlink.progress.learned()")
    assert "adjacent-threes" in learned
    assert "clue-full" not in learned
