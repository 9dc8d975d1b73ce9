// An exercise: it listens to a playable board, and says what the judge finds.
const HINT_STAGES = ["where", "what", "why"];

// In pixels: the least room for a reply under its board, and the gap kept to the edge of the screen.
const [LEAST_REPLY, SCREEN_MARGIN] = [130, 8];
const NAMES_OF_FACTS = { line: "line", cross: "cross", corner: "corner note", same: "shade", opposite: "shade" };

const element = (tag, ...children) => {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
};

const withBoldCells = (text) => text.split(/\b(r\d+c\d+)\b/).map((piece, index) => (index % 2 ? element("b", piece) : piece));

function sightingTold(sighting, onBoard) {
  const item = Object.assign(element("li"), { innerHTML: SIGHTING_BULLET });
  item.append(element("p", ...withBoldCells(sighting.words)));
  return { items: [item], light: lightOfSighting(sighting, onBoard), frames: [] };
}

class Exercise {
  constructor(root) {
    this.root = root;
    this.part = (name) => root.querySelector(`.${name}`);
    root.classList.add("is-live");
    this.board = Slitherlink.playable(this.part("board"));
    this.part("check").addEventListener("click", () => this.check());
    this.part("hint").addEventListener("click", () => this.hint());
    this.part("again").addEventListener("click", () => {
      this.board.reset();
      this.begin();
    });
    root.addEventListener("sl-change", (event) => this.sheet && this.changed(event.detail.by));
    root.addEventListener("sl-choose", (event) => this.chosen(event.detail.place));
  }

  load({ position, sheet }) {
    Object.assign(this, { sheet, judge: new Judge(sheet, position) });
    if (position !== this.board.start) this.board.load(position);
    Object.assign(this.root.dataset, { goal: sheet.goal, tool: sheet.tool ?? "" });
    this.root.classList.remove("is-done");
    this.begin();
  }

  begin() {
    const { goal, tool } = this.sheet;
    this.board.takeTool({ mistake: "edge", note: tool }[goal] ?? "lines");
    this.offerHint(0, null);
    this.part("reply").replaceChildren();
  }

  // A tap passes through a line on its way to a cross, so nothing is judged until it is asked for.
  changed(by) {
    const { board, part } = this;
    if (part("onward")) part("onward").hash = board.fragment();
    if (this.sheet.goal === "finish" && by !== "script" && this.judge.isFinished(board.facts())) return this.check();
    const hintStands = this.hinted && (!this.hinted.marks.length || this.hinted.marks.some((mark) => !board.facts().includes(mark)));
    if (hintStands && part("reply").matches(".is-hint")) return;
    if (!hintStands) this.offerHint(0, null);
    board.highlight(null);
    part("reply").replaceChildren();
  }

  check() {
    const verdict = this.judge.verdict(this.board.added(), this.board.facts());
    const { kind, fact, wrong = [] } = verdict;
    const [tone, headline, rest] = openingOfReply({ ...verdict, goal: this.sheet.goal, it: fact && this.named(fact) });
    // In a clash the mark is drawn as a supposition, and the ring goes where something breaks.
    const ringed = wrong.filter((each) => kind !== "clash" || each !== fact);
    const rings = { wrong: ringed.map(subjectOf), over: ringed.map(struckOut).join("") };
    this.say(tone, headline, rest, verdict, rings);
    if (verdict.whole) {
      const more = Object.assign(element("button", `Show all ${verdict.moves} moves`), { type: "button" });
      more.addEventListener("click", () => {
        this.say(tone, headline, "The whole way:", verdict.whole, rings);
        this.part("reply").querySelector("[role=button]")?.focus();
      });
      this.part("reply").append(more);
    }
    if (wrong.length > 1) this.part("reply").append(element("p", `In all, ${wrong.length} of your marks are wrong.`));
    this.conclude(kind, tone);
  }

  // Among several of the learner's marks, "that line" could be any.
  named(fact) {
    const [kind, name, compass] = fact.split(" ");
    if (this.board.added().length === 1) return `That ${NAMES_OF_FACTS[kind]}`;
    if (kind === "corner") return `The note at the ${CORNER_WORDS[compass]} of ${name}`;
    return `The ${NAMES_OF_FACTS[kind]} on ${this.judge.grid.words(placeOf(name))}`;
  }

  chosen(edge) {
    const { answers, culprit } = this.sheet;
    if (edge in answers) this.say("right", "Right.", `The mark at fault is ${culprit}.`, { reasons: [answers[edge]] });
    else this.say("plain", "No clash there.", "Count the lines round each clue and at each dot, and follow each path.");
    this.conclude(...(edge in answers ? ["right", "right"] : ["no clash", "plain"]));
  }

  conclude(kind, tone) {
    if (tone === "right") {
      this.offerHint(0, null);
      this.root.classList.add("is-done");
    }
    this.announce("verdict", { kind, tone });
  }

  announce(what, detail) {
    this.root.dispatchEvent(new CustomEvent(`sl-${what}`, { bubbles: true, detail }));
  }

  hint() {
    const added = this.board.added();
    if (added.some((fact) => !this.judge.holds(fact))) return this.check();
    const hint = this.judge.nextHint(this.board.facts());
    const stage = hint === this.hinted ? this.stage : 0;
    const idea = this.sheet.goal === "finish" ? `${hint.name.replace(/([^?!.])$/, "$1.")} ` : "";
    if (stage === 0) this.say("hint", "Where.", hint.where, {}, { outline: hint.outline });
    if (stage === 1) this.say("hint", "What.", `${idea}${hint.what} Amber shows what is used.`, {}, this.light(hint.used));
    if (stage === 2) this.say("hint", "Why.", "", { reasons: [hint.reason] });
    this.announce("hint", { stage });
    this.offerHint(Math.min(stage + 1, HINT_STAGES.length - 1), hint);
  }

  offerHint(stage, hint) {
    Object.assign(this, { stage, hinted: hint });
    this.part("hint").textContent = `Hint: ${HINT_STAGES[stage]}`;
  }

  say(tone, headline, rest, { reasons = [], sighting } = {}, extra = {}) {
    const reply = this.part("reply");
    const told = [...reasons.map((number) => this.told(number)), ...(sighting ? [sightingTold(sighting, this.board.facts())] : [])];
    const beats = told.flatMap(({ items }) => items);
    const frames = told.flatMap(({ items, light, frames }) => items.map((_, index) => frames[index] ?? light));
    // Arguments of several sentences would hide one another, so those are seen one at a time.
    const atOnce = beats.length === told.length ? told : told.slice(0, 1);
    const whole = overlaid([...atOnce.map(({ light }) => light), extra]);
    const isChoosable = new Set(frames).size > 1;
    const lead = isChoosable ? `${rest.replace(/:$/, ".")} Select a sentence to see that step alone.` : rest;
    reply.className = `reply is-${tone}`;
    reply.replaceChildren(element("p", element("strong", headline), " ", ...withBoldCells(lead)));
    if (beats.length) reply.append(Object.assign(element("ul", ...beats), { className: "sl-beats" }));
    reply.scrollTop = 0;
    this.board.highlight(whole);
    this.bringIntoSight(reply);
    if (!isChoosable) return;
    // A second choice of a sentence goes back to the whole reason.
    makeChoosable(beats, (chosen) => {
      const wasShown = beats[chosen].matches(".sl-shown");
      beats.forEach((beat, index) => beat.classList.toggle("sl-shown", index === chosen && !wasShown));
      this.board.highlight(wasShown ? whole : frames[chosen]);
    });
  }

  told(number) {
    const { words, light, frames } = this.sheet.reasons[number];
    const list = Object.assign(element("ul"), { innerHTML: this.unpacked(words) });
    return { items: [...list.children], light: this.light(light), frames: frames.map((frame) => this.light(frame)) };
  }

  // A reply is read against the board, so under the board it takes only the room that is left.
  bringIntoSight(reply) {
    const [board, own] = [this.part("sl-stage"), reply].map((part) => part.getBoundingClientRect());
    const room = innerHeight - (own.top - board.top) - SCREEN_MARGIN;
    const isUnder = own.top >= board.bottom;
    reply.style.maxHeight = isUnder ? `${Math.max(room, LEAST_REPLY)}px` : "";
    // With the board at the top, the next reply fits too, and the buttons stay under the finger.
    if (isUnder && (board.top < 0 || reply.getBoundingClientRect().bottom > innerHeight)) scrollBy(0, board.top);
    reply.scrollIntoView({ block: "nearest" });
  }

  unpacked(numbers) {
    return numbers.map((number) => this.sheet.pieces[number]).join("");
  }

  light(packed) {
    return { ...packed, under: this.unpacked(packed.under), over: this.unpacked(packed.over) };
  }
}

const mounted = new WeakMap();

function exercise(root) {
  if (!mounted.has(root)) mounted.set(root, new Exercise(root));
  return mounted.get(root);
}

// A lesson's exercise comes with its sheet, and has a name under which its work and progress are kept.
function startInLesson(root) {
  const [{ name }, { board }] = [root.dataset, exercise(root)];
  exercise(root).load({ position: board.start, sheet: JSON.parse(root.querySelector(".sheet").textContent) });
  root.classList.toggle("is-done", doneExercises().has(name));
  board.apply(keptWork(name, board.clues()));
  root.addEventListener("sl-change", () => keepWork(name, board.clues(), board.added()));
  root.addEventListener("sl-verdict", ({ detail }) => detail.tone === "right" && keepProgress(doneExercises().add(name)));
}

window.Slitherlink.exercise = exercise;
document.querySelectorAll(".exercise[data-name]").forEach(startInLesson);
