// Runs a session, or a whole puzzle, in the page's one exercise, which does all the judging.
const WHY_HINT = 2;

// biome-ignore lint/correctness/noUnusedVariables: overview.js uses it
class Drilling {
  /** @type {PracticeSession | null} */
  session = null;
  /** @type {DrillQuestion | null} */
  question = null;
  /** @type {HTMLElement | null} */
  puzzleLink = null;
  hadHint = false;
  isScored = false;
  // Counts what has been asked for, so that data which arrives late is dropped.
  turn = 0;

  /** @param {HTMLElement} view */
  constructor(view) {
    /** @param {string} selector */
    this.part = (selector) => allMatching(selector, view)[0];
    this.view = view;
    this.root = this.part(".exercise");
    this.sizes = allMatching(".sizes button", view);
    this.about = Object.assign(document.createElement("p"), { className: "about" });
    this.veil = document.createElementNS("http://www.w3.org/2000/svg", "path");
    this.veil.classList.add("veil");
    this.exercise = siteCalls.exercise(this.root);
    this.part(".reply").before(this.about);
    this.addAction("give-up", "I don’t know", () => this.giveUp());
    this.addAction("on-to-next primary", "Next", () => this.goOn());
    this.root.addEventListener("sl-verdict", (event) => this.judged(Reflect.get(event, "detail")));
    this.root.addEventListener("sl-hint", (event) => this.hinted(Reflect.get(event, "detail").stage));
    this.root.addEventListener("sl-change", () => this.keepPuzzle());
    for (const [size, button] of this.sizes.entries()) {
      button.addEventListener("click", () => {
        Object.assign(this.session ?? {}, { size });
        this.ask();
      });
    }
  }

  /** @param {string} className @param {string} textContent @param {() => unknown} onclick */
  addAction(className, textContent, onclick) {
    this.part(".actions").append(Object.assign(document.createElement("button"), { className, textContent, onclick }));
  }

  /** @param {string} title @param {PracticeSession | null} session */
  open(title, session) {
    Object.assign(this, { session, question: null, puzzleLink: null, turn: this.turn + 1 });
    this.part("h1").textContent = title;
    this.part(".sizes").hidden = session?.size === undefined;
    this.view.classList.toggle("is-test", Boolean(session?.isTest));
    this.end([]);
  }

  /** @param {(string | Node)[]} words */
  end(words) {
    this.root.hidden = true;
    this.part(".ending").replaceChildren(...words);
  }

  /** Null if it failed, or is no longer wanted. @template Data @param {Promise<Data>} loading */
  async arrival(loading) {
    const turn = ++this.turn;
    const data = await loading.catch((error) => {
      if (turn === this.turn) this.end([`Could not load ${error.message}. Reload the page to try again.`]);
      return null;
    });
    return turn === this.turn ? data : null;
  }

  /** @param {string} heading @param {string} task @param {object} data */
  show(heading, task, data) {
    this.end([]);
    this.root.hidden = false;
    this.root.classList.remove("is-over", "may-go-on");
    this.part(".eyebrow").textContent = heading;
    this.part(".prompt").textContent = task;
    this.about.replaceChildren();
    this.veil.remove();
    Object.assign(this, { hadHint: false, isScored: false });
    this.exercise.load(data);
  }

  async ask() {
    const { session } = this;
    const question = session?.next();
    this.question = null;
    if (!question) return this.end(session?.ending() ?? []);
    const drill = await this.arrival(drillShelf.deal(question));
    if (!drill) return;
    const { name } = COURSE.techniques[question.id];
    if (!question.isNamed) for (const hint of drill.sheet.hints) hint.what = `Look for “${name}”. ${hint.what}`;
    const task = question.isNamed
      ? drill.task.replace(/"(.*)"/, "“$1”")
      : "Find the next move, and mark a line or a cross that it gives.";
    const known = [...taughtBefore(question.id), ...learning.met()];
    const unmet = question.isNamed && drill.needs.findLast((id) => !known.includes(id));
    this.show(question.heading, task, drill);
    this.question = question;
    if (unmet) this.about.append("This move also takes ", ...this.referTo(unmet));
    for (const [size, button] of this.sizes.entries()) button.setAttribute("aria-pressed", `${size === question.size}`);
    if (drill.crop) this.closeIn(drill.crop);
  }

  /** @param {HTMLElement} link To one of the chapters' puzzles. */
  async setPuzzle(link) {
    const { part, script = "" } = link.dataset;
    this.open(`After “${part}”`, null);
    const data = await this.arrival(drillShelf.load(script));
    if (!data) return;
    const task = "Finish the puzzle. It needs only what the course has taught so far.";
    this.show(`Whole puzzle, ${link.textContent}`, task, {
      position: { clues: data.clues, given: [] },
      sheet: data.sheet,
    });
    this.exercise.board.apply(exerciseStore.keptWork(`puzzle#${link.dataset.puzzle}`, data.clues));
    this.puzzleLink = link;
  }

  keepPuzzle() {
    const { board } = this.exercise;
    if (this.puzzleLink)
      exerciseStore.keepWork(`puzzle#${this.puzzleLink.dataset.puzzle}`, board.clues(), board.added());
  }

  /** The rest of the board is greyed, so that no cut looks like the border. @param {Area} crop */
  closeIn(crop) {
    const { view } = this.exercise.board;
    /** @param {Area} area */
    const around = ([top, left, bottom, right]) =>
      `M${(left - 1.25) * CELL} ${(top - 1.25) * CELL}H${(right + 0.25) * CELL}V${(bottom + 0.25) * CELL}H${(left - 1.25) * CELL}z`;
    this.veil.setAttribute("d", around(view.viewport.board) + around(crop));
    this.part(".sl-window .sl-corners").before(this.veil);
    view.chosenScale = view.viewport.scaleFor([crop[0], crop[1], crop[2] + 0.6, crop[3] + 0.6]);
    view.areas = [crop];
    view.glide(view.viewport.on(crop, view.chosenScale), true);
  }

  /** @param {{ kind: string, tone: string }} verdict */
  judged({ kind, tone }) {
    if (this.puzzleLink && tone === "right") {
      const name = this.puzzleLink.dataset.puzzle ?? "";
      learning.update((record) => record.puzzles.includes(name) || record.puzzles.push(name));
      return this.finish();
    }
    if (!this.question) return;
    if (kind === "beside the point") return this.otherMove();
    if (tone === "plain") return;
    this.veil.remove();
    this.score(tone === "wrong" ? "missed" : this.hadHint ? "helped" : "right");
    if (tone === "right" || this.session?.isTest) this.finish();
  }

  // The mark may be a sound move or a guess. Only the drill's own moves have their reasons here.
  otherMove() {
    const isNamed = this.question?.isNamed;
    const rest = isNamed
      ? "Your marks are in the solution. Now find the move that is asked for, from the starting board."
      : "Your marks are in the solution. The starting board has another move, and none is easier. Find that one too, or go on.";
    this.exercise.say("plain", isNamed ? "True, but not the answer." : "True.", rest);
    this.root.classList.toggle("may-go-on", !isNamed);
  }

  /** @param {number} stage */
  hinted(stage) {
    this.hadHint = true;
    if (stage === WHY_HINT) this.score("missed");
  }

  giveUp() {
    this.exercise.board.reset();
    this.exercise.begin();
    this.veil.remove();
    for (let stage = 0; stage <= WHY_HINT; stage++) this.exercise.hint();
    this.finish();
  }

  /** Only the first outcome counts. @param {DrillOutcome} outcome */
  score(outcome) {
    if (this.question && !this.isScored) this.session?.answered(this.question.id, outcome);
    this.isScored = true;
  }

  finish() {
    this.root.classList.add("is-over");
    if (this.question && !this.question.isNamed)
      this.about.replaceChildren("The technique: ", ...this.referTo(this.question.id));
    this.part(".on-to-next").focus({ preventScroll: true });
    this.exercise.bringIntoSight(this.part(".reply"));
  }

  /** @param {string} id */
  referTo(id) {
    const { name } = COURSE.techniques[id];
    return [linkTo(`techniques/${id}.html`, name), /[?!.]$/.test(name) ? "" : "."];
  }

  async goOn() {
    if (this.puzzleLink) {
      const next = this.puzzleLink.parentElement?.nextElementSibling?.querySelector("a");
      return location.assign(next?.hash ?? "#puzzles");
    }
    // A second press, while the next drill loads, must not pass over it.
    if (!this.question) return;
    await this.ask();
    scrollTo(0, 0);
    if (this.root.hidden) this.part("h1").focus();
    else this.exercise.board.focus();
  }
}
