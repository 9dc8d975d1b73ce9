// Puts the page together. Buttons change the state, and what is on the screen follows from it.

const WALKS = { start: "walkthrough", here: "walkthrough-from-here" };

class SolveDesk {
  root = /** @type {HTMLElement} */ (document.querySelector(".solve"));
  board = Slitherlink.playable(byId("board"));
  screen = "";
  isEditing = false;
  /** The clues of which the page has given its verdict. */
  judged = "";
  /** The position of which the walkthrough is written. */
  walked = "";

  constructor() {
    /** @type {SolveSettings} */
    const settings = JSON.parse(byId("settings").textContent ?? "");
    const { board } = this;
    this.state = new PageState(board, {
      shelf: "solve",
      views: ["puzzles", "clues", ...Object.values(WALKS)],
      read: (text, opening) => this.loader.readGiven(text, opening),
      refuse: (why) => this.loader.refuse(why),
    });
    const { state } = this;
    this.engine = new Engine(settings);
    this.helper = new Helper(state, this.engine);
    /** @type {Loader} */
    this.loader = new Loader(state, this.engine, settings, () => this.opening());
    this.editor = new ClueEditor(board);
    this.chooser = new PuzzleChooser(state, this.engine, this.loader, () => this.opening());
    this.fitting = new FittingHints(this.helper, settings);
    const reviewer = new Reviewer(this.helper);
    this.helper.afterSolving = {
      "Review my solve": () => reviewer.review(),
      "Another puzzle": () => state.show("puzzles"),
    };
    offerSharing(state, this.engine, this.helper);

    byId("puzzles").onclick = () => state.show("puzzles");
    byId("edit").onclick = () => state.show("clues");
    byId("type").onclick = () =>
      state.open({ ...state.blank, about: {}, past: [] }, { ...this.opening(), view: "clues" });
    byId("walk").onclick = () => state.show(this.walkChosen());
    for (const name of ["done", "back", "stay"]) byId(name).onclick = () => state.leave();
    byId("more").addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button:not([data-stays])")) byId("more").hidePopover();
    });
    document.addEventListener("keydown", (event) => {
      const isInField = event.target instanceof Element && event.target.matches("input, textarea");
      if (!event.defaultPrevented && !isInField && this.screen === "desk") Slitherlink.pressHistory(board, event);
    });
    addEventListener("beforeprint", () => board.refreshStill());
    state.watch((news) => this.follow(news));
    state.start();
  }

  // A puzzle that is chosen takes the place of the list, so that Back leads to the one before.
  opening() {
    return { replace: this.state.view === "puzzles" };
  }

  walkChosen() {
    return /** @type {HTMLSelectElement} */ (byId("from")).value === "here" ? WALKS.here : WALKS.start;
  }

  /** @param {StateNews} news */
  follow({ cause, change }) {
    const { state, board, helper } = this;
    const isUntouched =
      state.fragment() === state.fragment(state.blank) && !board.sheet.past.length && !board.sheet.future.length;
    const isWalking = Object.values(WALKS).includes(state.view);
    const isChoosing = state.view === "puzzles" || (isUntouched && !state.view);
    const isEditing = state.view === "clues";
    const hasMoved = this.showScreen(isWalking ? "player" : isChoosing ? "chooser" : "desk");
    byId("stay").hidden = isUntouched;
    byId("unkept").hidden = state.isKept;
    byId("name").textContent = nameOfWork({ clues: board.clues(), about: state.about });

    if (cause === "opened") {
      this.judged = "";
      helper.newTurn();
      helper.panel.show(null);
    }
    if (isEditing !== this.isEditing || cause === "opened") this.editor.show(isEditing);
    this.isEditing = isEditing;
    if (isWalking) this.walkThrough();
    else if (isEditing) {
      this.judged = "";
      helper.keepOnlySuspects();
    } else if (this.screen === "desk" && this.judged !== String(board.clues())) {
      this.judged = String(board.clues());
      helper.checkClues();
    } else if (change && this.fitting.isShowingMoves) this.fitting.showMoves();
    else if (change) helper.boardChanged(change);
    if (isChoosing) this.chooser.list();
    if (this.screen === "desk" && !change && (hasMoved || cause === "opened" || isEditing)) showBoard(board);
  }

  /**
   * Returns whether it is another than before. What the solver has to say comes along.
   * @param {"desk" | "chooser" | "player"} name
   */
  showScreen(name) {
    if (name === this.screen) return false;
    const isFirst = !this.screen;
    this.screen = name;
    for (const each of ["desk", "chooser", "player"]) byId(each).hidden = each !== name;
    for (const slot of byId(name).querySelectorAll("[data-slot]"))
      slot.append(byId(slot.getAttribute("data-slot") ?? ""));
    scrollTo(0, 0);
    if (!isFirst) (name === "desk" ? byId("hint") : byId(name)).focus({ preventScroll: true });
    return true;
  }

  async walkThrough() {
    const { state, helper } = this;
    const puzzle = { ...helper.puzzle(), ...(state.view === WALKS.start && { marks: [] }) };
    const question = { puzzle, ...helper.assuming() };
    const asked = JSON.stringify(question);
    if (asked === this.walked) return;
    this.walked = asked;
    byId("walkthrough").hidden = byId("trace").hidden = true;
    const wanted = () => asked === this.walked && this.screen === "player";
    const answer = await this.engine.ask({ ask: "walkthrough", ...question }, "Writing the walkthrough", wanted);
    if (asked !== this.walked) return;
    if (answer?.player && wanted()) {
      state.remember({ kind: "walkthrough" });
      byId("walkthrough").hidden = byId("trace").hidden = false;
      byId("trace").onclick = () => saveTrace(this.engine, question);
      Slitherlink.show(byId("walkthrough"), answer.player).root.focus({ preventScroll: true });
      return;
    }
    const wasWanted = wanted();
    this.walked = "";
    if (!wasWanted) return;
    this.judged = String(this.board.clues());
    state.leave();
    helper.tell(answer);
  }
}

/**
 * @param {Engine} engine
 * @param {object} question
 */
async function saveTrace(engine, question) {
  const answer = await engine.ask({ ask: "trace", ...question }, "Writing the trace");
  if (answer) save(new Blob([`${JSON.stringify(answer.trace)}\n`], { type: "application/json" }), "trace.json");
}

const startDesk = () => Object.assign(Slitherlink, { solvePage: new SolveDesk() });
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startDesk);
else startDesk();
