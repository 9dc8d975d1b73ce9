// The review of a finished solve. Any moment of it can be put back on the board, to look at.

// biome-ignore lint/correctness/noUnusedVariables: desk.js makes one.
class Reviewer {
  /** @param {Helper} helper */
  constructor(helper) {
    this.helper = helper;
    helper.panel.root.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.moment) this.show(Number(target.dataset.moment));
    });
  }

  solve() {
    const { board, state } = this.helper;
    return { course: board.sheet.course(), journal: state.journal, ...this.helper.assuming() };
  }

  /** @param {() => void} [then] */
  async review(then) {
    const { helper } = this;
    const answer = await helper.ask("reviews.review", "Going over your solve", this.solve());
    if (!answer) return;
    helper.board.takeTool("lines");
    helper.panel.show(answer.cards[0]);
    for (const item of helper.panel.root.querySelectorAll("[data-practise]")) {
      const href = Slitherlink.progress?.drillsAddress(item.getAttribute("data-practise") ?? "");
      if (href) item.append(" ", element("a", "Drills", { href }));
    }
    then?.();
  }

  /** @param {number} number */
  async show(number) {
    const { helper } = this;
    const folds = () => [...helper.panel.root.querySelectorAll("details")];
    const [wereOpen, { scrollTop }] = [folds().map(({ open }) => open), byId("scroll")];
    const findPlace = () => {
      for (const [index, fold] of folds().entries()) fold.open = wereOpen[index];
      byId("scroll").scrollTop = scrollTop;
    };
    const answer = await helper.ask("reviews.moment", "Looking back", { ...this.solve(), number });
    if (!answer) return;
    // The marks in sight are no longer the board's own, so a tap must not make one.
    helper.board.takeTool("move");
    helper.panel.show(answer.cards[0], { "Back to the review": () => this.review(findPlace) });
  }
}
