// Asks the engine about the draft as it stands, the quickest question first, and shows the answers.

const TRIED_VALUES = [0, 1, 2, 3];

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
const benchButton = (label, onclick) => element("button", label, { type: "button", onclick });

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function benchBox(className, ...children) {
  const box = element("div", "", { className });
  box.append(...children);
  return box;
}

/** @param {string} tier */
const tierChip = (tier) => element("span", tier, { className: `tier tier-${tier}` });

// biome-ignore lint/correctness/noUnusedVariables: bench.js makes one.
class SetterAdviser {
  /** The question that the advice on show answers, or is about to. */
  asked = "";
  /** @type {EngineAnswer | null} */
  survey = null;
  /** The cell whose values are on show. */
  tried = "";
  /** @type {HTMLElement | null} The button whose picture is on the board. */
  viewing = null;
  /** @type {Record<string, () => unknown>} Offered for as long as the draft stays as it is. */
  extras = {};
  forced = document.createElementNS("http://www.w3.org/2000/svg", "g");
  tiersKey = benchBox("set-key");

  /**
   * @param {SetterDraft} draft
   * @param {Engine} engine
   * @param {SetterKeypad} keypad
   * @param {() => void} audit
   */
  constructor(draft, engine, keypad, audit) {
    this.draft = draft;
    this.engine = engine;
    this.keypad = keypad;
    this.audit = audit;
    this.forced.classList.add("set-forced");
    draft.board.root.querySelector(".sl-own-lines")?.after(this.forced);
    draft.board.root.querySelector(".sl-key")?.before(this.tiersKey);
  }

  /**
   * Resolves to null if the draft has changed meanwhile.
   * @param {string} name
   * @param {string} doing
   */
  async ask(name, doing, more = {}, isWanted = () => true) {
    const { asked } = this;
    const wanted = () => asked === this.asked && isWanted();
    const answer = await this.engine.ask({ ask: `setting.${name}`, ...JSON.parse(asked), ...more }, doing, wanted);
    return wanted() ? answer : null;
  }

  async follow({ again = false } = {}) {
    const { draft } = this;
    const asked = JSON.stringify(draft.question(), (key, value) =>
      ["title", "author"].includes(key) ? undefined : value,
    );
    if (asked === this.asked && !again) return this.tryValues();
    const size = String(Object.values(draft.board.sheet.grid).slice(0, 2));
    if (size !== this.forced.dataset.size) this.forced.innerHTML = "";
    this.forced.dataset.size = size;
    Object.assign(this, { asked, survey: null, tried: "", extras: {} });
    this.view(null);
    // What was said of the last draft stays in place, so that nothing jumps, but cannot be acted on.
    for (const name of ["verdict", "faults", "cell", "profile", "rivals"]) benchPart(name).classList.add("set-stale");
    for (const name of ["faults", "profile", "rivals"]) benchPart(name).inert = true;
    this.fill("repairs");
    for (const value of TRIED_VALUES) this.keypad.label(value, null);
    benchPart("welcome").hidden = !draft.board.isBlank();

    let survey = await this.ask("survey", "Solving");
    if (!this.showSurvey(survey)) return;
    await this.tryValues();
    if (survey?.hasMore) {
      survey = await this.ask("survey", "Counting and trying what-ifs", { patient: true }, () => asked === this.asked);
      if (!this.showSurvey(survey)) return;
    }
    if (asked !== this.asked) return;
    if (draft.board.isBlank()) return ["profile", "rivals"].map((name) => this.fill(name));
    this.ask("rivals", "Drawing").then((answer) => answer && this.showRivals(answer));
    this.ask("profile", "Grading").then((answer) => answer && this.showProfile(answer));
  }

  /**
   * @param {string} name
   * @param {(Node | string)[]} children
   */
  fill(name, ...children) {
    const section = benchPart(name);
    if (section.contains(document.activeElement)) this.draft.board.focus();
    section.replaceChildren(...children);
    section.classList.remove("set-stale");
    section.inert = false;
  }

  /**
   * Puts a picture on the board in place of what is forced, or with no button takes it away.
   * @param {HTMLElement | null} button
   * @param {object} [highlight]
   */
  view(button, highlight) {
    if (this.viewing) this.viewing.ariaPressed = "false";
    this.viewing = button === this.viewing ? null : button;
    if (this.viewing) this.viewing.ariaPressed = "true";
    const { board } = this.draft;
    board.root.classList.toggle("set-viewing", Boolean(this.viewing));
    if (this.viewing) showBoard(board);
    board.highlight(this.viewing ? highlight : this.survey?.highlight);
  }

  /** @param {EngineAnswer | null} survey */
  showSurvey(survey) {
    if (survey?.refusal) this.fill("faults", element("p", survey.refusal, { className: "solve-alert" }));
    if (!survey || survey.refusal) return false;
    this.survey = survey;
    this.fill("verdict", element("b", survey.title), " ", element("span", survey.tally));
    benchPart("verdict").dataset.solutions = survey.solutions;
    this.forced.innerHTML = survey.svg;
    this.tiersKey.replaceChildren(...Object.keys(survey.forced).map(tierChip));
    if (!byId("card").hasChildNodes()) this.view(null);
    this.showFaults();
    return true;
  }

  showFaults() {
    const { survey, draft } = this;
    if (!survey) return;
    const { state } = draft;
    /** @type {Record<string, () => unknown>} */
    const offers = { ...this.extras };
    /** @type {string[]} */
    const clashing = survey.clashing ?? [];
    const marks = clashing.filter((fact) => !fact.startsWith("clue"));
    const cells = clashing.flatMap((fact) => fact.match(/^clue (\S+)/)?.[1] ?? []);
    if (marks.length) offers["Rub out those marks"] = () => state.change({ erase: marks });
    for (const cell of cells.filter((each) => !draft.isLocked(each)).slice(0, 4)) {
      offers[`Clear ${cell}`] = () => draft.write(cell, ".");
    }
    const symmetry = draft.symmetry === "none" && symmetryOfClues(draft.board.clues(), draft.settings.symmetries);
    if (symmetry) offers["Keep its symmetry"] = () => draft.setSymmetry(symmetry);
    if (survey.filling?.length) offers["Fill in the ? cells"] = () => state.change({ add: survey.filling });
    if (survey.solutions === "one") offers.Audit = this.audit;
    else if (survey.solutions !== "undecided" && !draft.board.isBlank())
      offers["Suggest repairs"] = () => this.repair();
    const said = survey.said.map((/** @type {string} */ sentence) => element("p", sentence));
    const buttons = Object.entries(offers).map(([label, act]) => benchButton(label, act));
    this.fill("faults", ...said, ...(buttons.length ? [benchBox("solve-row", ...buttons)] : []));
  }

  // A question for each value, so that an edit never waits for more than one.
  async tryValues() {
    const { cell } = this.keypad;
    if (!this.survey || (cell ?? "") === this.tried) return;
    this.tried = cell ?? "";
    for (const value of TRIED_VALUES) this.keypad.label(value, null);
    if (!cell) return this.fill("cell");
    benchPart("cell").classList.add("set-stale");
    const rows = await Promise.all(
      TRIED_VALUES.map(async (value) => {
        const effect = await this.ask("effect", "Trying each value", { cell, value }, () => this.tried === cell);
        if (!effect?.said) return [];
        this.keypad.label(value, effect);
        const said = element("span", effect.said, {
          className: effect.tier ? `tier tier-${effect.tier}` : `set-${effect.kind}`,
        });
        return [element("b", String(value)), said];
      }),
    );
    if (rows.every((row) => row.length))
      this.fill("cell", element("h2", `At ${cell}`), benchBox("set-values", ...rows.flat()));
  }

  async repair() {
    const answer = await this.ask("repairs", "Looking for repairs");
    if (!answer) return;
    const rows = (answer.repairs ?? []).map((/** @type {EngineAnswer} */ { said, tier, add }) => {
      const apply = benchButton("Apply", () => this.draft.state.change({ add }));
      apply.ariaLabel = `Apply: ${said}`;
      return benchBox("set-repair", benchBox("", `${said}. `, tierChip(tier)), apply);
    });
    this.fill("repairs", element("p", answer.said ?? answer.refusal, { className: "solve-aside" }), ...rows);
    benchPart("repairs").scrollIntoView({ block: "nearest" });
  }

  /** @param {EngineAnswer} answer */
  showRivals({ rivals = [], said }) {
    if (!rivals.length) return this.fill("rivals");
    const pictures = rivals.map((/** @type {EngineAnswer} */ { svg, highlight }, /** @type {number} */ index) => {
      const button = benchButton("", () => this.view(button, highlight));
      return Object.assign(button, { innerHTML: svg, ariaLabel: `Show solution ${index + 1}`, ariaPressed: "false" });
    });
    this.fill("rivals", benchBox("set-pair", ...pictures), element("p", said, { className: "solve-aside" }));
  }

  /** @param {EngineAnswer} answer */
  showProfile({ columns = [], share, cruxColumn, highlight, figure, tier, crux, requirement }) {
    if (!columns.length) return this.fill("profile");
    const bars = columns.map((/** @type {[string, number]} */ [itsTier, difficulty], /** @type {number} */ index) => {
      const bar = element("i", "", { className: `tier-${itsTier}${index === cruxColumn ? " set-crux" : ""}` });
      Object.assign(bar.style, { height: `${10 * difficulty}%`, width: `${(100 * share) / columns.length}%` });
      return bar;
    });
    const plot = Object.assign(benchBox("set-plot", ...bars), { role: "img", ariaLabel: "Difficulty along the solve" });
    const heading = element("h2", `${figure} `);
    heading.append(tierChip(tier));
    const show = benchButton("Show the crux", () => this.view(show, highlight));
    show.ariaPressed = "false";
    const needed = requirement
      ? [element("p", requirement.said, { className: requirement.isMet ? "set-met" : "" })]
      : [];
    this.fill("profile", heading, ...needed, plot, benchBox("set-repair", element("div", crux), show));
  }
}
