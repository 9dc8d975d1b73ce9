// What the learner knows and what is due. It is kept in the browser, and the pages work without it.
const PRACTICE_KEY = "slitherlink-practice";
const RECORD_VERSION = 1;
// The days until a technique comes back, at each level.
const DAYS_AT_LEVEL = [0, 1, 3, 7, 16, 35, 75];
const SITE_ROOT = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @type {any} */
const siteCalls = Reflect.get(window, "Slitherlink");
/** @type {ExerciseStore} */
const exerciseStore = siteCalls.exercises;

/** The local date so many days from now. Dates in this form sort as text. */
function dayFromNow(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

/** @param {any} list @returns {string[]} */
const namesIn = (list) => (Array.isArray(list) ? list.filter((each) => typeof each === "string") : []);

/** @param {any} each */
const isStanding = (each) =>
  [each?.level, each?.right, each?.missed].every((count) => Number.isInteger(count) && count >= 0) &&
  each.level < DAYS_AT_LEVEL.length &&
  /^\d{4}-\d\d-\d\d$/.test(each.due) &&
  !Number.isNaN(Date.parse(each.due));

/** All that is sound in stored or imported data. @param {any} data @returns {PracticeRecord} */
function recordFrom(data) {
  const standings = Object.entries(data?.techniques ?? {}).filter(([, each]) => isStanding(each));
  return {
    version: RECORD_VERSION,
    techniques: Object.fromEntries(standings),
    placed: namesIn(data?.placed),
    puzzles: namesIn(data?.puzzles),
  };
}

class Progress {
  // It stands in for storage that is switched off or full, for as long as the page is open.
  /** @type {PracticeRecord | null} */
  unsaved = null;

  get record() {
    try {
      return this.unsaved ?? recordFrom(JSON.parse(localStorage.getItem(PRACTICE_KEY) ?? "null"));
    } catch {
      return recordFrom(null);
    }
  }

  /** @param {(record: PracticeRecord) => unknown} change */
  update(change) {
    const { record } = this;
    change(record);
    try {
      localStorage.setItem(PRACTICE_KEY, JSON.stringify(record));
      this.unsaved = null;
    } catch {
      this.unsaved = record;
    }
    dispatchEvent(new Event("sl-progress"));
  }

  /** Each lesson, with how many of its exercises are done. */
  lessons() {
    const [done, { placed }] = [exerciseStore.done(), this.record];
    return COURSE.lessons.map((lesson) => {
      const names = Object.keys(lesson.exercises);
      const finished = names.filter((name) => done.has(name));
      const isPlaced = placed.includes(lesson.name);
      const isFinished = finished.length > 0 && finished.length === names.length;
      return { ...lesson, finished, isPlaced, isFinished, isKnown: isPlaced || isFinished };
    });
  }

  /** The ids of the techniques that are learned, in the order of the course. */
  learned() {
    const shown = this.lessons().flatMap((each) =>
      each.isKnown ? each.techniques : each.finished.map((name) => each.exercises[name]),
    );
    const { techniques } = this.record;
    return Object.keys(COURSE.techniques).filter((id) => shown.includes(id) || techniques[id]?.right > 0);
  }

  /** Those, and any that was drilled or is in a lesson that is begun. */
  met() {
    const begun = this.lessons().flatMap((each) => (each.finished.length ? each.techniques : []));
    const met = new Set([...this.learned(), ...begun, ...Object.keys(this.record.techniques)]);
    return Object.keys(COURSE.techniques).filter((id) => met.has(id));
  }

  /** Of those, the ones with drills that take nothing else unmet, unless the learner chose them. */
  drillable() {
    const [met, { techniques }] = [this.met(), this.record];
    return met.filter((id) => {
      const { drills, needs } = COURSE.techniques[id];
      return drills && (id in techniques || needs.every((each) => met.includes(each)));
    });
  }

  /** What to review today: the longest overdue first, and then what was never practised. */
  due() {
    const [{ techniques }, today] = [this.record, dayFromNow()];
    /** @param {string} id */
    const dayOf = (id) => techniques[id]?.due ?? today;
    const due = this.drillable().filter((id) => dayOf(id) <= today);
    return due.sort((a, b) => Number(b in techniques) - Number(a in techniques) || dayOf(a).localeCompare(dayOf(b)));
  }

  /**
   * A miss is due at once, and a hint tomorrow. Only a review that was due lengthens the wait.
   * @param {string} id @param {"right" | "helped" | "missed"} outcome
   */
  note(id, outcome) {
    this.update(({ techniques }) => {
      const today = dayFromNow();
      const standing = techniques[id] ?? { level: 0, due: today, right: 0, missed: 0 };
      techniques[id] = standing;
      if (outcome === "missed") return Object.assign(standing, { level: 0, due: today, missed: standing.missed + 1 });
      if (outcome === "helped") {
        return Object.assign(standing, { level: Math.min(standing.level, 1), due: dayFromNow(1) });
      }
      standing.right += 1;
      if (standing.due > today) return;
      standing.level = Math.min(standing.level + 1, DAYS_AT_LEVEL.length - 1);
      standing.due = dayFromNow(DAYS_AT_LEVEL[standing.level]);
    });
  }

  /** The lesson to go on with: the last one worked in, or the first after it that is not known. */
  nextLesson() {
    const lessons = this.lessons();
    const latest = exerciseStore.latest() ?? "";
    const worked = lessons.findIndex((each) => each.finished.includes(latest));
    const from = worked >= 0 ? worked : lessons.findLastIndex((each) => each.isPlaced || each.finished.length);
    if (from < 0) return null;
    const open = lessons.filter((each) => !each.isKnown);
    const left = open.filter((each) => Object.keys(each.exercises).length);
    return open.find((each) => lessons.indexOf(each) >= from) ?? left[0] ?? null;
  }

  /** Where a technique is drilled, or null if it has no drills. @param {string} id */
  drillsAddress(id) {
    return COURSE.techniques[id]?.drills ? new URL(`practice.html#technique=${id}`, SITE_ROOT).href : null;
  }

  get hasBegun() {
    const { techniques, placed, puzzles } = this.record;
    return exerciseStore.done().size + Object.keys(techniques).length + placed.length + puzzles.length > 0;
  }

  forget() {
    exerciseStore.keep([], null);
    exerciseStore.forgetWork();
    this.update((record) => Object.assign(record, recordFrom(null)));
  }
}

const learning = new Progress();
siteCalls.progress = learning;
