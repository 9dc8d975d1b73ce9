// What to ask next: one technique, a mixture, or what is due.
const RIGHT_FOR_A_LARGER_BOARD = 3;
const LONGEST_REVIEW = 12;
// A miss comes back after so many other questions.
const GAP_AFTER_A_MISS = 2;

/** @param {string} href @param {string} words */
const linkTo = (href, words, className = "") =>
  Object.assign(document.createElement("a"), { href, textContent: words, className });

/** @param {number} count @param {string} noun */
const countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} day */
function whenDue(day) {
  const days = Math.round((Date.parse(day) - Date.parse(dayFromNow())) / 86_400_000);
  return days <= 0 ? "today" : days === 1 ? "tomorrow" : `in ${days} days`;
}

/** Boards grow as a technique takes hold. Routine steps are open all over one, so they are named. @param {string} id @param {string} heading */
function unnamed(id, heading) {
  const size = Math.min(learning.record.techniques[id]?.level ?? 0, FULL_BOARD);
  return { id, size, heading, isNamed: COURSE.techniques[id].routine };
}

function whatIsNext() {
  const [due, { techniques }] = [learning.due(), learning.record];
  if (due.length) return `${countOf(due.length, "technique")} ${due.length > 1 ? "are" : "is"} due.`;
  const [soonest] = learning
    .drillable()
    .map((id) => techniques[id].due)
    .sort();
  return soonest ? `Nothing is due. The next review is ${whenDue(soonest)}.` : "";
}

const nothingMet = () => [
  "There is nothing to practise yet. Do an exercise in ",
  linkTo("lessons.html", "a lesson"),
  ", or ",
  linkTo("#session=placement", "find where to start"),
  ".",
];

// biome-ignore lint/correctness/noUnusedVariables: overview.js uses it
class OneTechnique {
  asked = 0;
  right = 0;
  streak = 0;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.title = COURSE.techniques[id].name;
    this.size = unnamed(id, "").size;
  }

  next() {
    const heading = this.asked ? `${this.right} of ${this.asked} right` : "Drill";
    return { id: this.id, size: this.size, heading, isNamed: true };
  }

  /** @param {string} id @param {DrillOutcome} outcome */
  answered(id, outcome) {
    learning.note(id, outcome);
    this.asked += 1;
    this.right += Number(outcome === "right");
    this.streak = outcome === "right" ? this.streak + 1 : 0;
    if (this.streak < RIGHT_FOR_A_LARGER_BOARD) return;
    Object.assign(this, { size: Math.min(this.size + 1, FULL_BOARD), streak: 0 });
  }

  ending() {
    return [];
  }
}

// biome-ignore lint/correctness/noUnusedVariables: overview.js uses it
class MixedPractice {
  asked = 0;
  right = 0;
  last = "";
  /** @type {string[]} */
  queue = [];

  /** With a lesson, only its techniques are asked, by name. @param {CourseLesson} [lesson] */
  constructor(lesson) {
    this.lesson = lesson;
    this.title = lesson?.title ?? "Mixed practice";
  }

  /** The weaker a technique, the likelier. */
  chosen() {
    const [due, { techniques }] = [learning.due(), learning.record];
    const ideas =
      this.lesson?.techniques.filter((id) => COURSE.techniques[id].drills) ??
      preferring(learning.drillable(), (id) => !COURSE.techniques[id].routine);
    const others = preferring(ideas, (id) => id !== this.last && !this.queue.includes(id));
    /** @param {string} id */
    const ticketsOf = (id) => DAYS_AT_LEVEL.length - (techniques[id]?.level ?? 0) + (due.includes(id) ? 7 : 0);
    return anyOf(others.flatMap((id) => Array(ticketsOf(id)).fill(id)));
  }

  next() {
    this.last = this.queue.shift() || this.chosen();
    if (!this.last) return null;
    const question = unnamed(this.last, this.asked ? `${this.right} of ${this.asked} right` : "Drill");
    return this.lesson ? { ...question, isNamed: true } : question;
  }

  /** @param {string} id @param {DrillOutcome} outcome */
  answered(id, outcome) {
    learning.note(id, outcome);
    this.asked += 1;
    this.right += Number(outcome === "right");
    if (outcome === "missed") this.queue[Math.max(this.queue.length, GAP_AFTER_A_MISS)] = id;
  }

  ending() {
    return this.lesson ? ["The techniques of this lesson have no drills."] : nothingMet();
  }
}

// biome-ignore lint/correctness/noUnusedVariables: overview.js uses it
class Review {
  title = "Review";
  queue = learning.due().slice(0, LONGEST_REVIEW);
  /** @type {Map<string, DrillOutcome>} */
  firstOutcomes = new Map();

  next() {
    const id = this.queue.shift();
    return id ? unnamed(id, `${this.queue.length + 1} to go`) : null;
  }

  /** A miss is asked once more. @param {string} id @param {DrillOutcome} outcome */
  answered(id, outcome) {
    learning.note(id, outcome);
    if (this.firstOutcomes.has(id)) return;
    this.firstOutcomes.set(id, outcome);
    if (outcome === "missed") this.queue.splice(GAP_AFTER_A_MISS, 0, id);
  }

  ending() {
    if (!learning.drillable().length) return nothingMet();
    const outcomes = [...this.firstOutcomes.values()];
    const right = outcomes.filter((each) => each === "right").length;
    const score = outcomes.length ? `You found ${right} of ${outcomes.length} at the first try. ` : "";
    return [`${score}${whatIsNext()} `, linkTo("#", "See what you know"), "."];
  }
}
