// The buttons that ask the engine about the position, and what is offered after each answer.
const isMark = (fact) => /^(line|cross) /.test(fact);
const edgeOf = (mark) => mark.split(" ")[1];
const NEXT_STAGE = {
  hint: ["Which technique?", "Show why", "Make this move"],
  mistake: ["Tell me more", "Show which, and why"],
};

class Helper {
  constructor(board, engine) {
    Object.assign(this, { board, engine, panel: new Panel(board, engine), about: {}, turn: 0 });
    byId("hint").onclick = () => this.hint();
    byId("check").onclick = () => this.check();
    byId("why").onclick = () => this.chooseEdge();
    byId("skip").onclick = () => this.skip();
    byId("walk").onclick = () => this.walkThrough();
    byId("audit").onclick = async () => this.audit();
    byId("back").onclick = () => this.showPlayer(false);
    board.root.addEventListener("sl-tool", ({ detail }) => byId("why").setAttribute("aria-pressed", detail.name === "edge"));
    board.root.addEventListener("sl-choose", ({ detail }) => /^[HV]/.test(detail.place) && this.why(detail.place));
  }

  puzzle() {
    return { ...this.about, clues: this.board.clues(), marks: this.board.facts().filter(isMark) };
  }

  notes() {
    return this.board.facts().filter((fact) => !isMark(fact));
  }

  // Whatever was asked or offered before is now out of date.
  newTurn() {
    this.setStage(null);
    return ++this.turn;
  }

  // The answer, unless the board changed or something else was asked in the meantime.
  async ask(ask, doing, more = {}) {
    const turn = this.newTurn();
    if (this.board.isBlank()) return this.panel.say("There are no clues yet", "Paste a puzzle and press Load, or type its clues.");
    if (this.board.root.dataset.using === "edge") this.board.takeTool("lines");
    this.panel.retire();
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
    if (this.board.looksFinished() && this.engine.isReady) this.congratulate();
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
    this.panel.say(this.about.title ?? `This ${rows}×${cols} puzzle`, "Tap an edge for a line, and again for a cross. Drag from a dot to draw.");
    if (this.board.isBlank()) return;
    const [puzzle, { turn }] = [{ clues: this.board.clues() }, this];
    const wanted = () => String(puzzle.clues) === String(this.board.clues());
    const answer = await this.engine.ask({ ask: "clues", puzzle }, "Checking the clues", wanted);
    if (!answer?.cards || !wanted() || !byId("editor").hidden) return;
    if (turn === this.turn || (answer.status === "unsound" && !this.panel.card)) this.tell(answer);
  }

  tell(answer) {
    if (!answer) return;
    if (answer.status === "mistake") return this.tellMistake(answer, 0);
    this.suspects = answer.status === "unsound" ? answer.cards[0] : null;
    this.panel.show(answer.cards[0], this.suspects ? { "Correct the clues": () => byId("edit").click() } : {});
  }

  keepOnlySuspects() {
    this.newTurn();
    if (this.panel.card !== this.suspects) this.panel.show(null);
  }

  async audit() {
    this.tell(await this.ask("audit", "Auditing"));
    this.panel.root.scrollIntoView({ block: "nearest" });
  }

  async check() {
    this.tell(await this.ask("check", "Checking", { notes: this.notes() }));
  }

  tellMistake(answer, index) {
    const offers = index ? {} : { "Show where": () => this.tellMistake(answer, 1) };
    if (index && answer.hasReason) offers["Show why"] = () => this.hint(2);
    this.panel.show(answer.cards[index], { ...offers, ...this.mendings(answer, index > 0) });
  }

  // Marks that are only wrong `together` are mended once any of them is gone.
  mendings({ erase, together }, isShown) {
    const isSound = (facts) => !erase[together ? "every" : "some"]((fact) => facts.includes(fact));
    const undos = this.board.sheet.undosUntil(isSound);
    const offers = {};
    const mend = (action, sentence) => () => {
      action();
      this.panel.say("Mended", sentence);
    };
    if (undos) {
      const said = `Went back ${undos} change${undos > 1 ? "s" : ""}, to before the mistake. Redo brings ${undos > 1 ? "them" : "it"} back.`;
      offers["Go back to before it"] = mend(() => this.board.undo(undos), said);
    }
    if (isShown || !undos) {
      offers["Rub out what is wrong"] = mend(() => this.board.apply([], { erase }), "What was wrong is rubbed out. Undo brings it back.");
    }
    return offers;
  }

  async hint(index = 0) {
    if (this.stage) return this.advance();
    const answer = await this.ask("hint", "Looking for the easiest move");
    // Crosses alone can finish a puzzle, and the last hint then draws the lines that they leave.
    if (answer?.status === "solved") this.board.apply(answer.add);
    if (answer?.cards.length > 1) this.showStage(answer, index);
    else this.tell(answer);
  }

  showStage(answer, index) {
    this.setStage({ answer, index });
    const next = NEXT_STAGE[answer.status][index];
    const offers = next ? { [next]: () => this.advance() } : {};
    if (answer.status === "mistake") Object.assign(offers, this.mendings(answer, !next));
    this.panel.show(answer.cards[index], offers);
  }

  advance() {
    const { answer, index } = this.stage;
    if (index + 1 < answer.cards.length) this.showStage(answer, index + 1);
    else if (answer.status === "hint") this.make(answer, answer.cards[index]);
    else this.mendings(answer, true)["Rub out what is wrong"]();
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
    const answer = await this.ask("why", "Working out that edge", { edge });
    if (!answer?.add) return this.tell(answer);
    this.panel.show(answer.cards[0], { "Make these marks": () => this.make(answer, answer.cards[0]) });
  }

  async skip() {
    const answer = await this.ask("skip", "Making the easier moves", { tier: byId("tier").value });
    if (answer?.add) this.board.apply(answer.add);
    this.tell(answer);
    showBoard(this.board);
  }

  async walkThrough() {
    const puzzle = { ...this.puzzle(), ...(byId("from").value === "start" && { marks: [] }) };
    const answer = await this.ask("walkthrough", "Writing the walkthrough", { puzzle });
    if (!answer?.player) return this.tell(answer);
    this.walked = puzzle;
    this.showPlayer(true);
    const { root } = Slitherlink.show(byId("walkthrough"), answer.player);
    root.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  showPlayer(isShown) {
    const player = document.querySelector(".solve-player");
    if (player.hidden !== isShown) return;
    player.hidden = !isShown;
    document.querySelector(".solve").classList.toggle("solve-watching", isShown);
    if (!isShown) byId("walk").focus({ preventScroll: true });
  }
}
