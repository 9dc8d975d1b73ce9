"""What a visit keeps: the solver, the course and pages once seen. A new build replaces them."""

import json
import shutil

import pytest

from explainer import audit
from explainer.formats.puzzle_json import puzzle_to_json
from explainer.model.puzzle import Puzzle
from explainer.publish import frame, offline
from tests.browser.hosting import KEPT, MockCdn, address_of, hosted, write_kept_page
from tests.browser.player import PHONE
from tests.browser.solving import PATIENCE_MS, Solving
from tests.publish.sites import tiny_site  # noqa: F401

POSITION = "solve.html#clues=2-3--.21--1.-23-1.222-2.--223"
# Too open for the frontier count.
LOOSE = Puzzle(["2" + "." * 19, *["." * 20] * 18, "." * 19 + "2"])
DROPPED = """async (name) => {
  for (let tries = 1000; tries-- && (await caches.has(name)); )
    await new Promise((done) => setTimeout(done, 50));
}"""


@pytest.fixture
def page(browser):
    with browser.new_context(**PHONE, reduced_motion="reduce") as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        yield page
        assert not faults


def take_hint(page):
    user = Solving(page)
    user.press("Hint")
    assert user.title() == "Where to look"
    return user


def solutions_of_loose(user):
    return user.ask(ask="clues", puzzle=puzzle_to_json(LOOSE))["solutions"]


@pytest.mark.parametrize("source", ["self-hosted", "cdn"])
@pytest.mark.thorough(after=1)
def test_after_one_visit_hints_and_sat_work_with_the_server_stopped(
    page, pyodide, tmp_path, source
):
    cdn, said = MockCdn(page.context), []
    write_kept_page(tmp_path / "under a path", pyodide if source == "self-hosted" else None)
    with hosted(tmp_path) as (port, asked):
        page.goto(address := address_of(port, f"under a path/{POSITION}"))
        user = take_hint(page)
        page.wait_for_selector(KEPT)
        assert not [path for path in asked + cdn.asked if path.endswith((".whl", "vision.zip"))]
        assert solutions_of_loose(user) == audit(LOOSE).solutions == "several"
        page.wait_for_selector(KEPT)
    wheels = {path.split("/")[-1].split("-")[0] for path in asked + cdn.asked if ".whl" in path}
    assert wheels == {"python_sat", "six"}
    assert bool(cdn.asked) == (source == "cdn")

    cdn.is_up = False
    page.goto("about:blank")
    page.on("console", lambda message: said.append(message.text))
    page.goto(address)
    assert solutions_of_loose(take_hint(page)) == "several"
    assert page.locator(".solve").get_attribute("data-start") == "restored", said


@pytest.mark.thorough
def test_without_wheels_solutions_are_still_counted(page, pyodide, tmp_path):
    shutil.copytree(pyodide, tmp_path / "bare", ignore=shutil.ignore_patterns("*.whl"))
    write_kept_page(tmp_path / "site", tmp_path / "bare")
    with hosted(tmp_path / "site") as (port, _):
        page.goto(address_of(port, "solve.html#clues=3---.----.-22-.----"))
        user = Solving(page)
        user.wait()
        assert user.title().startswith("More than one solution")


def test_the_course_is_kept_ahead_and_proofs_once_seen(page, tiny_site):  # noqa: F811
    seen, unseen, *_ = (p.relative_to(tiny_site) for p in sorted(tiny_site.glob("proofs/*/*.html")))
    with hosted(tiny_site) as (port, asked):
        page.goto(address_of(port, seen.as_posix()))
        page.wait_for_selector(KEPT)
        manifest = page.locator("link[rel=manifest]").get_attribute("href")
        assert manifest == address_of(port, offline.MANIFEST)
    assert "/solve/engine.zip" not in asked
    ahead = [*tiny_site.glob("*.html"), *tiny_site.glob("lessons/*"), *tiny_site.glob("assets/*")]
    assert {f"/{path.relative_to(tiny_site).as_posix()}" for path in ahead} <= set(asked)

    lesson = next(tiny_site.glob("lessons/*")).name
    for path in (f"lessons/{lesson}", "walkthroughs/pond.html", seen.as_posix(), ""):
        page.goto(address_of(port, path))
        assert page.url == address_of(port, path)
        assert page.locator("main .sl-board").count()
        assert page.evaluate("typeof Slitherlink") == "object"
    page.goto(address_of(port, unseen.as_posix()))
    assert page.locator("h1").text_content() == "This page is not on your device"
    page.get_by_role("main").get_by_role("link", name="lessons").click()
    assert page.url == address_of(port, "lessons.html")


@pytest.mark.thorough
def test_a_new_build_replaces_the_kept_one(page, tmp_path):
    def build(words, *paths):
        shutil.rmtree(tmp_path)
        pages = [(path, frame.page_html(path, "Page", f"<h1>{words}</h1>")) for path in paths]
        write_kept_page(tmp_path, None, pages)

    def heading(path):
        page.goto(address_of(port, path))
        return page.locator("h1").text_content()

    paths = ("index.html", "lessons/é 50%.html", "proofs/seen.html")
    addresses = ("", "lessons/%C3%A9%2050%25.html", "proofs/seen.html")
    build("Old", *paths, "proofs/gone.html")
    with hosted(tmp_path) as (port, asked):
        for path in ("proofs/seen.html", "proofs/gone.html"):
            heading(path)
            page.wait_for_selector(KEPT)
        (old,) = page.evaluate("caches.keys()")
        build("New", *paths)
        asked.clear()
        assert heading("") == "New"
        page.evaluate(DROPPED, old)
        assert "/solve/solve.js" not in asked
    assert len(page.evaluate("caches.keys()")) == 1
    assert [heading(address) for address in addresses] == ["New"] * 3
    assert heading("proofs/gone.html") == "This page is not on your device"


def test_the_site_can_be_installed(page, tiny_site):  # noqa: F811
    with hosted(tiny_site) as (port, _):
        page.goto(address_of(port))
        session = page.context.new_cdp_session(page)
        manifest = session.send("Page.getAppManifest")
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert manifest["errors"] == []
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    given = json.loads(manifest["data"])
    for path in (given["start_url"], *(icon["src"] for icon in given["icons"])):
        assert (tiny_site / path).is_file()
