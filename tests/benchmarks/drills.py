"""Checks every drill of the bank and every reply to it, and times what they add to the build.

Usage: python -m tests.benchmarks.drills
"""

import time
from collections import Counter

from explainer.analysis.teaching.drills.bank import shipped_bank
from explainer.analysis.teaching.drills.positions import drill_at, rules_for, trusted_drill
from explainer.publish.lessons.answer_sheet import sheet_of
from explainer.publish.lessons.course import load_course
from explainer.publish.plan import Material, Plan
from explainer.publish.practice.page import practice_of
from explainer.publish.practice.sheets import drill_replies
from explainer.resources import data_folder
from explainer.rulebook.book import shipped_rules
from tests.analysis.drill_checks import faults_of


def timed(work, items, what, _inputs):
    start = time.process_time()
    results = list(map(work, items))
    size = sum(len(each.script) for each in results if each) / 1e6
    print(f"{what}: {time.process_time() - start:.1f} s of CPU, {size:.1f} MB", flush=True)
    return results


def faults_at(position, rule_id, book):
    rules = rules_for(rule_id, book)
    if not (drill := drill_at(position, rules[rule_id], rules)):
        return ["it is no drill"]
    if trusted_drill(position, rules[rule_id], rules) != drill:
        return ["the site sets another drill"]
    sheet_of(drill_replies(drill, rules), rules)
    return list(faults_of(drill, book))


def main():
    book, counts, faulty = shipped_rules(), Counter(), 0
    course = load_course([data_folder("lessons")], book)
    practice_of(Plan(course, practice=Material.shipped()), timed)
    for number, line in enumerate(shipped_bank(), 2):
        for rule_id in line.decided:
            counts[rule_id] += 1
            if faults := faults_at(line.position(rule_id), rule_id, book):
                faulty += 1
                print(f"line {number}, {rule_id}: {'; '.join(faults)}", flush=True)
    full = sum(count >= 20 for count in counts.values())
    print(f"{counts.total()} drills, {faulty} at fault; {full} techniques have 20 or more")
    return faulty


if __name__ == "__main__":
    raise SystemExit(bool(main()))
