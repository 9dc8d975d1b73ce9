// The buttons that ask the engine about the position, and what is offered after each answer.
const isMark = (fact) => /^(line|cross) /.test(fact);
const edgeOf = (mark) => mark.split(" ")[1];
const HOW_TO_PLAY = "Tap an edge for a line, and again for a cross. Drag from a dot to draw.";
const NEXT_STAGE = {
  hint: ["Which technique?", "Show why", "Make this move"],
  mistake: ["Tell me more", "Show which, and why"],
};

class Helper {
  constructor(state, engine) {
    const { board } = state;
    Object.assign(this, { state, board, engine, panel: new Panel(board, engine), turn: 0, afterSolving: {}, fitting: () => null });
    byId("hint").onclick = () => this.hint();
    byId("setting").onclick = () => this.goSetting();
    byId("check").onclick = () => this.check();
    byId("why").onclick = () => this.chooseEdge();
    byId("skip").onclick = () => this.skip();
    byId("audit").onclick = async () => this.audit();
    board.root.addEventListener("sl-tool", ({ detail }) => byId("why").setAttribute("aria-pressed", detail.name === "edge"));
    board.root.addEventListener("sl-choose", ({ detail }) => /^[HV]/.test(detail.place) && this.why(detail.place));
  }

  puzzle() {
    return { ...this.state.about, clues: this.board.clues(), marks: this.board.facts().filter(isMark) };
  }

  notes() {
    return this.board.facts().filter((fact) => !isMark(fact));
  }

  // For each question that gives reasons.
  assuming() {
    return { assume_unique: byId("unique").checked };
  }

  // Whatever was asked or offered before is now out of date.
  newTurn() {
    this.setStage(null);
    byId("moves").setAttribute("aria-pressed", false);
    return ++this.turn;
  }

  // The answer, unless the board changed or something else was asked in the meantime.
  async ask(ask, doing, more = {}) {
    const turn = this.newTurn();
    if (this.board.isBlank()) return this.panel.say("There are no clues yet", "Type the clues, or choose a puzzle.");
    if (this.board.root.dataset.using === "edge") this.board.takeTool("lines");
    this.panel.retire();
    byId("scroll").scrollTop = 0;
    showBoard(this.board);
    const wanted = () => turn === this.turn;
    const answer = await this.engine.ask({ ask, puzzle: this.puzzle(), ...more }, doing, wanted);
    if (!answer || !wanted()) return null;
    return answer.refusal ? this.panel.say("That cannot be done", answer.refusal) : answer;
  }

  // Someone who is pencilling notes, or making the hinted move by hand, still needs to see the hint.
  isFollowingHint({ added, removed, by }) {
    if (by !== "user" || this.stage?.answer.status !== "hint") return false;
    const [hinted, marked] = [this.stage.answer.add.filter(isMark), this.board.facts()];
    const isHinted = (mark) => hinted.some((each) => edgeOf(each) === edgeOf(mark));
    return [...added, ...removed].filter(isMark).every(isHinted) && hinted.some((mark) => !marked.includes(mark));
  }

  boardChanged(change) {
    if (this.isFollowingHint(change)) return;
    this.newTurn();
    this.panel.show(null);
    if (this.board.looksFinished() && document.querySelector(".solve").dataset.engine !== "stopped") this.congratulate();
  }

  // Nothing is said of a loop that is wrong, since nobody asked.
  async congratulate() {
    const { turn } = this;
    const answer = await this.engine.ask({ ask: "check", puzzle: this.puzzle() }, "Checking", () => turn === this.turn);
    if (answer?.status === "solved" && turn === this.turn) this.tell(answer);
  }

  // Marks may be made while the clues are checked, and the verdict is still wanted.
  async checkClues() {
    this.newTurn();
    const { rows, cols } = this.board.sheet.grid;
    this.panel.say(this.state.about.title ?? `This ${rows}×${cols} puzzle`, HOW_TO_PLAY);
    if (this.board.isBlank()) return;
    const [puzzle, { turn }] = [this.puzzle(), this];
    const wanted = () => String(puzzle.clues) === String(this.board.clues());
    const answer = await this.engine.ask({ ask: "clues", puzzle }, "Checking the clues", wanted);
    if (answer && turn === this.turn && this.board.looksFinished()) this.congratulate();
    if (!answer?.cards || !wanted() || !byId("editor").hidden) return;
    if (turn === this.turn || (answer.status === "unsound" && !this.panel.card)) this.tell(answer);
    const isFresh = turn === this.turn && answer.status === "fine" && !puzzle.marks.length;
    if (isFresh) this.panel.root.append(element("p", HOW_TO_PLAY, { className: "solve-aside" }));
  }

  tell(answer) {
    if (!answer) return;
    if (answer.status === "mistake") return this.tellMistake(answer, 0);
    this.suspects = answer.status === "unsound" ? answer.cards[0] : null;
    const setting = { "Work on it as a setter": () => this.goSetting() };
    const correcting = { "Correct the clues": () => this.state.show("clues") };
    const offers = { unsound: { ...correcting, ...setting }, audited: setting, solved: this.afterSolving };
    if (answer.status === "solved") this.remember({ kind: "solved", loop: loopOf(this.board.facts()) });
    this.panel.show(answer.cards[0], offers[answer.status]);
  }

  // The marks stay behind: in a draft, they would be part of the loop that is asked for.
  goSetting() {
    location.href = `set.html${this.state.fragment({ clues: this.board.clues() })}`;
  }

  // What help was taken, for the review.
  remember(entry) {
    if (!this.state.journal.some((each) => JSON.stringify(each) === JSON.stringify(entry))) this.state.remember(entry);
  }

  dropHint() {
    if (this.stage) this.panel.show(null);
    this.newTurn();
  }

  keepOnlySuspects() {
    this.newTurn();
    if (this.panel.card !== this.suspects) this.panel.show(null);
  }

  async audit() {
    this.tell(await this.ask("audit", "Auditing"));
  }

  async check() {
    this.tell(await this.ask("check", "Checking", { notes: this.notes() }));
  }

  tellMistake(answer, index) {
    const offers = index ? {} : { "Show where": () => this.tellMistake(answer, 1) };
    if (index) offers["Show why"] = () => this.hint(2);
    this.panel.show(answer.cards[index], { ...offers, ...this.mendings(answer, index > 0) });
  }

  mendings({ erase }, isShown) {
    const canGoBack = this.board.sheet.course().length > 0;
    const offers = canGoBack ? { "Go back to before it": () => this.goBack(erase) } : {};
    if (isShown || !canGoBack) offers["Rub out what is wrong"] = () => this.rubOut(erase);
    return offers;
  }

  // Only marks go back, and as a new change: the clues may have been corrected since.
  async goBack(erase) {
    const answer = await this.ask("rewind", "Looking back", { notes: this.notes(), course: this.board.sheet.course() });
    if (!answer) return;
    if (!answer.facts) return this.rubOut(erase, "The mistake was there from the start, so it is rubbed out.");
    const [now, then] = [new Set(this.board.facts()), new Set(answer.facts)];
    this.board.apply(answer.facts.filter((fact) => !now.has(fact)), { erase: [...now].filter((fact) => !then.has(fact)) });
    const changes = `${answer.undone} change${answer.undone > 1 ? "s" : ""}`;
    this.panel.say("Mended", `Your marks went back ${changes}, to when they were last right. Undo brings them back.`);
  }

  // Where there are several solutions, one mistake can hide another.
  async rubOut(erase, said = "What was wrong is rubbed out.") {
    this.board.apply([], { erase });
    const answer = await this.ask("check", "Checking", { notes: this.notes() });
    if (answer?.status === "fine") this.panel.say("Mended", `${said} Undo brings it back.`);
    else this.tell(answer);
  }

  async hint(index = 0) {
    if (this.stage) return this.advance();
    const fitting = this.fitting();
    const answer = await this.ask(fitting ? "fitting.hint" : "hint", "Looking for the easiest move", { notes: this.notes(), ...fitting, ...this.assuming() });
    this.tellHint(answer, index);
  }

  tellHint(answer, index = 0) {
    // Crosses alone can finish a puzzle, and the last hint then draws the lines that they leave.
    if (answer?.status === "solved") this.board.apply(answer.add);
    if (answer?.status === "unlearned") {
      const anyway = async () => this.tellHint(await this.ask("hint", "Looking for the easiest move", this.assuming()));
      this.panel.show(answer.cards[0], { "Give me the hint anyway": anyway });
    } else if (answer?.cards.length > 1) this.showStage(answer, index);
    else this.tell(answer);
  }

  showStage(answer, index) {
    this.setStage({ answer, index });
    if (answer.status === "hint") this.remember({ kind: "hint", marks: answer.add.filter(isMark), technique: answer.technique });
    const next = NEXT_STAGE[answer.status][index];
    const offers = next ? { [next]: () => this.advance() } : {};
    if (answer.status === "mistake") Object.assign(offers, this.mendings(answer, !next));
    answer.cards[index].repeatsItself = answer.status === "hint" && index === 2;
    this.panel.show(answer.cards[index], offers);
  }

  advance() {
    const { answer, index } = this.stage;
    if (index + 1 < answer.cards.length) this.showStage(answer, index + 1);
    else if (answer.status === "hint") this.make(answer, answer.cards[index]);
    else this.rubOut(answer.erase);
  }

  setStage(stage) {
    this.stage = stage;
    byId("hint").dataset.stage = stage ? stage.index + 1 : 0;
  }

  // The reason stays to be read, over the board as it now is.
  make({ add }, card) {
    // A corner note that says more than the move's own is kept.
    const saysLess = (fact) => {
      const [, corner, counts] = fact.match(/^corner (.+) (\d+)$/) ?? [];
      return corner && counts.includes(this.board.sheet.get(corner));
    };
    this.board.apply(add.filter((fact) => !saysLess(fact)));
    this.setStage(null);
    this.panel.show({ ...card, highlight: null });
  }

  chooseEdge() {
    const isOn = this.board.root.dataset.using !== "edge";
    this.newTurn();
    this.board.takeTool(isOn ? "edge" : "lines");
    if (!isOn) return this.panel.show(null);
    this.panel.say("Which edge?", "Choose any edge on the board, marked or not, to learn what it is and why.");
    this.board.focus();
    showBoard(this.board);
  }

  async why(edge) {
    const answer = await this.ask("why", "Working out that edge", { edge, ...this.assuming() });
    if (!answer?.add) return this.tell(answer);
    const open = answer.add.filter((fact) => isMark(fact) && !this.board.facts().includes(fact));
    if (open.length) this.remember({ kind: "asked", marks: open });
    this.panel.show(answer.cards[0], { "Make these marks": () => this.make(answer, answer.cards[0]) });
  }

  async skip() {
    const answer = await this.ask("skip", "Making the easier moves", { tier: byId("tier").value });
    const make = () => {
      if (answer.status !== "solved" && answer.add.length) this.remember({ kind: "skipped", marks: answer.add });
      this.board.apply(answer.add);
    };
    if (answer?.status === "easy") {
      return this.panel.show(answer.cards[0], { "Give me a hint": () => this.hint(), "Fill in the solution": make });
    }
    if (answer?.add) make();
    this.tell(answer);
  }
}
