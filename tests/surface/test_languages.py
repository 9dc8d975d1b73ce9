"""Rule files and lessons that use all that the release understood."""

import json
import re

import pytest
import yaml

import explainer
from explainer.analysis.rule_checking import example_step
from explainer.resources import data_folder
from explainer.rulebook.book import rules_in
from tests.surface.describing import RELEASED, V1, lost, run

RULES, LESSONS = V1 / "rule-language", V1 / "lesson-language"
FILES = {path.stem: yaml.safe_load(path.read_text()) for path in sorted(RULES.glob("*.yaml"))}
LESSON = (LESSONS / "10-every-directive.md").read_text()
NAME = re.compile(r"\$(\{\w+\}|\w+|\$)")


def shapes_of(rule):
    return [{**rule, **shape} for shape in rule.get("shapes", [{}])]


def test_every_rule_id_lesson_and_gallery_puzzle_is_still_shipped():
    lessons, pages = data_folder("lessons"), RELEASED["pages"]
    assert lost(RELEASED["rules"]["ids"], explainer.shipped_rules().ids) == []
    assert lost(pages["lessons"], (md.stem.partition("-")[2] for md in lessons.glob("*.md"))) == []
    gallery = map(explainer.read, (lessons / "puzzles" / "gallery").iterdir())
    assert lost(pages["walkthroughs"], (puzzle.id for puzzle in gallery)) == []


def test_the_rule_files_use_every_key_condition_argument_and_name():
    shapes = [shape for rule in FILES.values() for shape in shapes_of(rule)]
    assert lost(RELEASED["rules"]["keys"], (key for shape in shapes for key in shape)) == []

    names = {name for shape in shapes for name in NAME.findall(shape["say"])}
    names = {"{}" if name[0] == "{" else re.sub(r"\d+", "1", name) for name in names}
    assert lost(RELEASED["rules"]["names"], names) == []

    def word(key, value):
        return f"{key}=[]" if isinstance(value, list) else f"{key}={value}".partition("=$")[0]

    conditions = [condition for shape in shapes for condition in shape.get("when", ())]
    for name, arguments in RELEASED["conditions"].items():
        used = (word(*item) for each in conditions if name in each for item in each.items())
        # An argument that is left out has its default.
        assert lost(arguments, (*used, "by=edge")) == [], name


@pytest.mark.thorough
def test_the_rule_files_are_sound_and_pass_their_examples():
    result = run("rules", "check", *FILES, "--rules", RULES, "--json")
    checks = [json.loads(line) for line in result.stdout.splitlines()]
    assert [each for each in checks if each["problems"]] == []
    assert result.exit_code == 0, result.stderr
    assert sorted(each["id"] for each in checks) == sorted(FILES)


@pytest.mark.parametrize("name", FILES)
def test_every_name_in_a_sentence_becomes_words(name):
    (rule,) = rules_in(RULES / f"{name}.yaml")
    text = example_step(rule).text
    says = (each.get(key) for each in shapes_of(FILES[name]) for key in ("say", "say-at-border"))
    fixed_parts = (map(re.escape, NAME.split(say)[::2]) for say in says if say)
    assert any(re.match(r"[\w$].*?".join(parts), text) for parts in fixed_parts), text
    assert not re.search(r"\s[\s.,;]|\(\)|\$[a-zA-Z{]", text), text


def test_the_lesson_uses_every_directive_and_option():
    directives = re.findall(r"^:: (\S+).*\n((?: .*\n)*)", LESSON, re.M)
    for name, options in RELEASED["directives"].items():
        bodies = [body for each, body in directives if each == name]
        assert bodies, name
        assert lost(options, re.findall(r"^   ([a-z]+):", "".join(bodies), re.M)) == [], name


def test_the_lesson_is_built_whole(tmp_path):
    result = run("site", "--lessons", LESSONS, "--only", "every-directive", "--out", tmp_path)
    assert result.exit_code == 0, result.output
    html = (tmp_path / "lessons" / "every-directive.html").read_text()
    assert [each for each in re.findall(r"Caption \d+[.,]", LESSON) if each not in html] == []
    assert "has 13 loops, 4 of them of area 3, 93 puzzles\nand 2 twins." in html
    assert re.search(r"The share for patterns is [\d.]+%", html)
    for target in ("techniques/adjacent-threes", "walkthroughs/pebble", "technique-map", "solve"):
        assert f'href="../{target}.html"' in html
