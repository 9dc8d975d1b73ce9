// Hints that keep to what has been learned, and the places where a move is open.

// biome-ignore lint/correctness/noUnusedVariables: desk.js makes one.
class FittingHints {
  harder = false;

  /**
   * @param {Helper} helper
   * @param {SolveSettings} settings
   */
  constructor(helper, { course }) {
    this.helper = helper;
    /** @type {HTMLInputElement} */
    const only = keptControl("learned");
    const learned = () => Slitherlink.progress?.learned() ?? [];
    helper.fitting = () => (only.checked ? { learned: learned(), lessons: course } : null);
    const tally = () => {
      const { length } = learned();
      byId("tally").textContent = only.checked ? `(${length || "basics"})` : "";
    };
    for (const choice of [only, keptControl("unique")]) {
      choice.addEventListener("change", () => {
        tally();
        if (this.isShowingMoves) this.showMoves();
        else helper.dropHint();
      });
    }
    addEventListener("pageshow", tally);
    addEventListener("storage", tally);

    byId("moves").onclick = () => (this.isShowingMoves ? this.clear() : this.showMoves());
    helper.panel.root.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.at) this.hintAt(target.dataset.at);
    });
  }

  // They follow each mark, until something else is asked.
  get isShowingMoves() {
    return byId("moves").ariaPressed === "true";
  }

  clear() {
    this.helper.newTurn();
    this.helper.panel.show(null);
  }

  async showMoves() {
    const { helper } = this;
    const isFollowing = this.isShowingMoves;
    const asking = helper.ask("fitting.moves", "Looking for moves", {
      notes: helper.notes(),
      harder: this.harder,
      ...helper.fitting(),
      ...helper.assuming(),
    });
    byId("moves").ariaPressed = "true";
    const answer = await asking;
    if (!answer) return;
    if (answer.status !== "moves") {
      byId("moves").ariaPressed = "false";
      helper.tellHint(answer);
      return;
    }
    helper.remember({ kind: "moves" });
    // The board must stay under the finger that is marking it.
    if (isFollowing) answer.cards[0].highlight.areas = [];
    const toggle = () => {
      this.harder = !this.harder;
      this.showMoves();
    };
    helper.panel.show(answer.cards[0], {
      "Hide the moves": () => this.clear(),
      [this.harder ? "Only the easiest" : "Harder ones too"]: toggle,
    });
  }

  /** @param {string} at */
  async hintAt(at) {
    const { helper } = this;
    if (!this.isShowingMoves || !helper.panel.card) return;
    helper.tellHint(
      await helper.ask("fitting.move", "Working out that move", {
        at,
        harder: this.harder,
        ...helper.assuming(),
        learned: helper.fitting()?.learned,
      }),
      1,
    );
  }
}
