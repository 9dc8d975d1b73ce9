// An exercise: it listens to a playable board, and says what the judge finds.
const HINT_STAGES = ["where", "what", "why"];

// For each kind of verdict: its tone, its headline and what follows. `it` is the mark at fault.
const REPLIES = {
  right: () => ["right", "Right.", ""],
  solved: () => ["right", "Solved.", "One loop meets every clue."],
  empty: () => ["plain", "Nothing is marked yet.", "Mark the board, then check."],
  sound: () => ["plain", "All correct so far.", "Keep going."],
  "on the way": () => ["plain", "A useful note.", "Now see what follows from it."],
  "beside the point": () => ["plain", "True, but not the answer.", "Your marks are correct, but this technique shows something else."],
  clash: (it) => ["wrong", `That ${it} is wrong.`, "See where it would lead:"],
  refuted: (it) => ["wrong", `That ${it} is wrong.`, "The board shows the opposite:"],
  later: (it) => ["wrong", `That ${it} is wrong.`, "Nothing breaks at once. Further on, when the amber marks are known:"],
  beyond: (it) => ["wrong", `That ${it} is wrong.`, "Nothing breaks at once, and it takes a later lesson to show why."],
  "wrong note": (it) => ["wrong", `That ${it} does not hold.`, "Nothing on the board justifies it, and the finished loop goes against it."],
};
const NAMES_OF_FACTS = { line: "line", cross: "cross", corner: "corner note", same: "shade", opposite: "shade" };

const element = (tag, ...children) => {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
};

const withBoldCells = (text) => text.split(/\b(r\d+c\d+)\b/).map((piece, index) => (index % 2 ? element("b", piece) : piece));

// A wrong line is redrawn in red, so that it is not taken for one that the reason finds.
function struckOut(fact) {
  const [, axis, row, col] = fact.match(/^line ([HV])r(\d+)c(\d+)$/) ?? [];
  if (!axis) return "";
  const d = `M${100 * (col - 1)} ${100 * (row - 1)}${axis === "H" ? "h" : "v"}100`;
  return `<path class="gap" stroke-width="8.5" d="${d}"/><path class="pen bad" stroke-width="4" stroke-dasharray="6 12" d="${d}"/>`;
}

class Exercise {
  constructor(root) {
    this.root = root;
    this.part = (name) => root.querySelector(`.${name}`);
    this.sheet = JSON.parse(this.part("sheet").textContent);
    this.judge = new Judge(this.sheet);
    root.classList.add("is-live");
    root.classList.toggle("is-done", doneExercises().has(root.dataset.name));
    this.board = Slitherlink.playable(this.part("board"));
    this.part("check").addEventListener("click", () => this.check());
    this.part("hint").addEventListener("click", () => this.hint());
    this.part("again").addEventListener("click", () => {
      this.board.reset();
      this.begin();
    });
    root.addEventListener("sl-change", () => this.changed());
    root.addEventListener("sl-choose", (event) => this.chosen(event.detail.place));
    this.begin();
  }

  begin() {
    const { goal, tool } = this.root.dataset;
    this.board.takeTool({ mistake: "edge", note: tool }[goal] ?? "lines");
    this.offerHint(0, null);
    this.part("reply").replaceChildren();
  }

  // A tap passes through a line on its way to a cross, so nothing is judged until it is asked for.
  changed() {
    const { board, part } = this;
    part("onward").hash = board.fragment();
    if (this.sheet.goal === "finish" && this.judge.isFinished(board.facts())) return this.check();
    const hintStands = this.hinted && (!this.hinted.marks.length || this.hinted.marks.some((mark) => !board.facts().includes(mark)));
    if (hintStands && part("reply").matches(".is-hint")) return;
    if (!hintStands) this.offerHint(0, null);
    board.highlight(null);
    part("reply").replaceChildren();
  }

  check() {
    const { kind, reason, fact, wrong = [] } = this.judge.verdict(this.board.added(), this.board.facts());
    const [tone, headline, rest] = REPLIES[kind](fact && NAMES_OF_FACTS[fact.split(" ")[0]]);
    // In a clash the mark is drawn as a supposition, and the ring goes where something breaks.
    const ringed = wrong.filter((each) => kind !== "clash" || each !== fact);
    this.say(tone, headline, rest, reason, { wrong: ringed.map(subjectOf), over: ringed.map(struckOut).join("") });
    if (wrong.length > 1) this.part("reply").append(element("p", `In all, ${wrong.length} of your marks are wrong.`));
    if (tone === "right") this.finish();
  }

  chosen(edge) {
    const { answers, culprit } = this.sheet;
    if (!(edge in answers)) return this.say("plain", "No clash there.", "Count the lines round each clue and at each dot, and follow each path.");
    this.say("right", "Right.", `The mark at fault is ${culprit}.`, answers[edge]);
    this.finish();
  }

  hint() {
    const added = this.board.added();
    if (added.some((fact) => !this.judge.holds(fact))) return this.check();
    const hint = this.judge.nextHint(this.board.facts());
    const stage = hint === this.hinted ? this.stage : 0;
    const idea = this.sheet.goal === "finish" ? `${hint.name.replace(/([^?!.])$/, "$1.")} ` : "";
    if (stage === 0) this.say("hint", "Where.", hint.where, undefined, { outline: hint.outline });
    if (stage === 1) this.say("hint", "What.", `${idea}${hint.what} Amber shows what is used.`, undefined, this.light(hint.used));
    if (stage === 2) this.say("hint", "Why.", "", hint.reason);
    this.offerHint(Math.min(stage + 1, HINT_STAGES.length - 1), hint);
  }

  offerHint(stage, hint) {
    Object.assign(this, { stage, hinted: hint });
    this.part("hint").textContent = `Hint: ${HINT_STAGES[stage]}`;
  }

  finish() {
    this.offerHint(0, null);
    this.root.classList.add("is-done");
    keepProgress(doneExercises().add(this.root.dataset.name));
  }

  say(tone, headline, rest, reasonNumber, extra = {}) {
    const [reply, reason] = [this.part("reply"), this.sheet.reasons[reasonNumber]];
    const own = reason ? this.light(reason.light) : {};
    const whole = { ...own, ...extra, over: (extra.over ?? "") + (own.over ?? "") };
    reply.className = `reply is-${tone}`;
    reply.replaceChildren(element("p", element("strong", headline), " ", ...withBoldCells(rest)));
    reply.scrollTop = 0;
    this.board.highlight(whole);
    if (!reason) return;
    const list = Object.assign(element("ul"), { className: "sl-beats", innerHTML: this.unpacked(reason.words) });
    reply.append(list);
    if (!reason.frames.length) return;
    // A second choice of a sentence goes back to the whole reason.
    const beats = [...list.children];
    makeChoosable(beats, (chosen) => {
      const wasShown = beats[chosen].matches(".sl-shown");
      beats.forEach((beat, index) => beat.classList.toggle("sl-shown", index === chosen && !wasShown));
      this.board.highlight(wasShown ? whole : this.light(reason.frames[chosen]));
    });
    const lead = reply.firstChild.lastChild;
    lead.textContent = `${lead.textContent.replace(/:$/, ".")} Select a sentence to see that step alone.`;
  }

  unpacked(numbers) {
    return numbers.map((number) => this.sheet.pieces[number]).join("");
  }

  light(packed) {
    return { ...packed, under: this.unpacked(packed.under), over: this.unpacked(packed.over) };
  }
}

for (const root of document.querySelectorAll(".exercise")) new Exercise(root);
