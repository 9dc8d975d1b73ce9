// The placement test: the chapters in order, until one is not known.
const ANSWERS_TO_SETTLE = 2;

/** Each chapter that has something to ask, and its techniques whose drills need no later one. */
function testedChapters() {
  const parts = [...new Set(COURSE.lessons.map((lesson) => lesson.part))];
  const chapters = parts.map((part) => {
    const lessons = COURSE.lessons.filter((lesson) => lesson.part === part);
    const fair = lessons
      .flatMap((lesson) => lesson.techniques)
      .filter(
        (id) =>
          COURSE.techniques[id].drills && COURSE.techniques[id].needs.every((each) => taughtBefore(id).includes(each)),
      );
    return { part, lessons, ids: preferring(fair, (id) => !COURSE.techniques[id].routine) };
  });
  return chapters.filter(({ ids }) => ids.length);
}

// biome-ignore lint/correctness/noUnusedVariables: overview.js uses it
class Placement {
  title = "Where to start";
  isTest = true;
  chapters = testedChapters();
  passed = 0;
  right = 0;
  missed = 0;

  get chapter() {
    return this.missed < ANSWERS_TO_SETTLE ? this.chapters[this.passed] : undefined;
  }

  /** One from the start of the chapter, one from its end and, to break a tie, one from between. */
  next() {
    if (!this.chapter) return null;
    const { part, ids } = this.chapter;
    const third = [0, 2, 1][this.right + this.missed];
    const id = anyOf(ids.slice(Math.floor((third * ids.length) / 3), Math.ceil(((third + 1) * ids.length) / 3)));
    const heading = `Chapter ${this.passed + 1} of ${this.chapters.length}: ${part}`;
    return { id, size: CLOSE_UP, heading, isNamed: false };
  }

  /** @param {string} _ @param {DrillOutcome} outcome */
  answered(_, outcome) {
    this[outcome === "right" ? "right" : "missed"] += 1;
    if (this.right === ANSWERS_TO_SETTLE) Object.assign(this, { passed: this.passed + 1, right: 0, missed: 0 });
    if (this.chapter) return;
    const known = this.chapters.slice(0, this.passed).flatMap(({ lessons }) => lessons.map(({ name }) => name));
    learning.update((record) => Object.assign(record, { placed: known }));
  }

  ending() {
    if (!this.chapters.length) return ["This site has no drills to test you with."];
    const known = this.chapters.slice(0, this.passed).map(({ part }) => `“${part}”`);
    const list = new Intl.ListFormat("en-GB").format(known);
    const found = known.length
      ? `You tested out of ${list}. Review will bring up each of their techniques, to find any gaps.`
      : "The course will suit you from its first lesson.";
    const [lesson] = this.chapters[this.passed]?.lessons ?? [];
    const buttons = Object.assign(document.createElement("p"), { className: "buttons" });
    const start = lesson && `Start with lesson ${COURSE.lessons.indexOf(lesson) + 1}: ${lesson.title}`;
    buttons.append(
      lesson
        ? linkTo(lesson.address, start, "button primary")
        : linkTo("#session=mixed", "Mixed practice", "button primary"),
    );
    return [found, buttons];
  }
}
