// Puts the setter's page together. Every control changes the state, and the advice follows it.

// In half cells: a tap this near a forced edge asks for its reason, even while clues are placed.
const NEAR_AN_EDGE = 0.25;
const SEEDS = 1_000_000;

class SetterBench {
  /** @type {[number, number] | null} */
  pressedAt = null;
  cardTurn = 0;

  constructor() {
    /** @type {BenchSettings} */
    const settings = JSON.parse(byId("settings").textContent ?? "");
    const tools = /** @type {HTMLTemplateElement} */ (document.getElementById("set-tools"));
    byId("board").querySelector(".sl-kit")?.prepend(tools.content);
    this.board = Slitherlink.playable(byId("board"));
    const { board } = this;
    this.state = new PageState(board, {
      shelf: "set",
      fields: SetterDraft.fields(settings),
      read: (text, opening) => this.loader.readGiven(text, opening),
      refuse: (why) => this.loader.refuse(why),
    });
    this.engine = new Engine(settings);
    const { state, engine } = this;
    this.draft = new SetterDraft(state, settings);
    /** @type {Loader} */
    this.loader = new DraftLoader(state, engine, settings);
    this.keypad = new SetterKeypad(this.draft, () => this.choose());
    this.adviser = new SetterAdviser(this.draft, engine, this.keypad, () => this.audit());
    // A reason keeps to the techniques that are allowed, so its frames come from the same place.
    /** @type {Engine["ask"]} */
    const ask = (question, ...rest) => engine.ask({ ...question, ask: "setting.frame" }, ...rest);
    this.panel = new Panel(board, /** @type {Engine} */ ({ ask }));
    this.sheets = [offerOptions(this.draft), offerExport(this.draft, engine, () => this.isFinished())];
    offerDrafts(state);
    this.listen();
    state.watch((news) => this.follow(news));
    state.start();
  }

  listen() {
    const { board } = this;
    benchPart("finish").onclick = () => this.finish(board.clues());
    for (const part of [byId("status"), byId("failure")]) {
      // The engine drops what it was asked when it is cancelled or started again.
      part.querySelector("button")?.addEventListener("click", () => {
        if (byId("failure").hidden) this.adviser.follow({ again: true });
      });
    }
    board.root.addEventListener("pointerdown", (event) => {
      this.pressedAt = board.view.pointAt(event);
    });
    board.root.addEventListener("sl-tool", () => this.choose());
    board.root.addEventListener("sl-choose", (event) => {
      const { place } = /** @type {CustomEvent} */ (event).detail;
      const edge = /^[HV]/.test(place) ? place : this.forcedEdgeAt(this.pressedAt);
      this.pressedAt = null;
      this.choose();
      if (edge) this.explain(edge);
    });
    document.addEventListener("keydown", (event) => {
      const isInField = event.target instanceof Element && event.target.matches("input, textarea");
      if (event.key === "Escape") this.closeCard();
      else if (!event.defaultPrevented && !isInField) Slitherlink.pressHistory(board, event);
    });
    addEventListener("beforeprint", () => board.refreshStill());
  }

  /** @param {StateNews} news */
  follow({ cause }) {
    const { board } = this;
    benchPart("note").textContent = "";
    byId("unkept").hidden = this.state.isKept;
    this.closeCard();
    this.adviser.follow();
    if (cause === "opened" || (board.root.dataset.using === "cell" && !this.keypad.cell)) board.takeTool("cell");
    showBoard(board);
    this.keypad.show();
    for (const show of this.sheets) show();
  }

  choose() {
    benchPart("note").textContent = "";
    this.closeCard();
    this.keypad.show();
    this.adviser.tryValues();
  }

  isFinished() {
    return this.adviser.survey?.solutions === "one" && !this.board.clues().join("").includes("?");
  }

  /** @param {[number, number] | null} point In half cells. */
  forcedEdgeAt(point) {
    if (!point) return null;
    const [offX, offY] = point.map((halves) => Math.abs(halves - 2 * Math.round(halves / 2)));
    if (Math.min(offX, offY) > NEAR_AN_EDGE) return null;
    const [x, y] = point.map((halves) => halves / 2 + 1);
    const edge = offY < offX ? `Hr${Math.round(y)}c${Math.floor(x)}` : `Vr${Math.floor(y)}c${Math.round(x)}`;
    const forced = Object.values(this.adviser.survey?.forced ?? {}).flat();
    return forced.includes(edge) ? edge : null;
  }

  /** @param {string} edge */
  async explain(edge) {
    if (this.adviser.survey?.solutions === "none") {
      benchPart("note").textContent = "While the clues clash, no edge has a reason.";
      return;
    }
    const turn = ++this.cardTurn;
    this.showCard(await this.adviser.ask("why", "Finding the reason", { edge }, () => turn === this.cardTurn));
  }

  async audit() {
    const turn = ++this.cardTurn;
    const wanted = () => turn === this.cardTurn;
    const answer = await this.engine.ask({ ask: "audit", puzzle: { clues: this.board.clues() } }, "Auditing", wanted);
    if (wanted()) this.showCard(answer);
  }

  /** @param {EngineAnswer | null} answer */
  showCard(answer) {
    if (!answer?.cards) return;
    this.adviser.view(null);
    showBoard(this.board);
    this.board.root.classList.add("set-viewing");
    this.panel.show({ ...answer.cards[0], text: "" }, { "Back to the draft": () => this.closeCard() });
  }

  closeCard() {
    this.cardTurn++;
    if (byId("offers").contains(document.activeElement)) this.board.focus();
    this.panel.show(null);
    this.adviser.view(null);
  }

  /** @param {string[]} clues */
  async finish(clues) {
    const { adviser, draft } = this;
    const button = benchPart("finish");
    if (button.ariaDisabled === "true") return;
    this.closeCard();
    const more = { puzzle: { ...draft.question().puzzle, clues }, seed: Math.floor(Math.random() * SEEDS) };
    button.ariaDisabled = "true";
    showBoard(this.board);
    const answer = await adviser.ask("finish", "Finishing your draft", more);
    button.ariaDisabled = "false";
    if (!answer) return;
    const locked = draft.lockedClues();
    const afresh = /\d/.test(locked.join("")) && `${locked}` !== `${clues}`;
    const offers = {
      ...(afresh && { "Finish from the locked clues alone": () => this.finish(locked) }),
      "Back to the draft": () => this.closeCard(),
    };
    if (answer.refusal) return this.panel.say("Not finished", answer.refusal, offers);
    if (`${answer.clues}` === `${clues}`) return this.panel.say("Finished already", "It needs no more clues.", offers);
    this.state.change({ clues: answer.clues });
    adviser.extras = { "Finish it another way": () => this.finish(clues) };
    adviser.showFaults();
  }
}

const startBench = () => Object.assign(Slitherlink, { setPage: new SetterBench() });
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startBench);
else startBench();
