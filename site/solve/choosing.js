// Something to play: a new puzzle, one of the gallery, or one that was begun.

const LISTED_AT_FIRST = 6;

/** @param {Pick<ShelvedWork, "clues" | "about">} work */
function nameOfWork({ clues, about }) {
  const size = `${clues.length}×${clues[0].length}`;
  return about.title ? `${about.title} · ${size}` : `${size} puzzle`;
}

/**
 * A solved puzzle can be undone or emptied, so the journal says with which lines it was solved.
 * @param {string[]} facts
 */
function loopOf(facts) {
  const edges = facts.flatMap((fact) => (fact.startsWith("line ") ? fact.slice("line ".length) : []));
  return edges.sort().join("");
}

/** @param {ShelvedWork} work */
function progressOfWork({ facts, journal }) {
  if (journal.some(({ kind, loop }) => kind === "solved" && loop === loopOf(facts))) return "Solved";
  return facts.length ? `${facts.length} mark${facts.length > 1 ? "s" : ""}` : "No marks";
}

/**
 * The solver's own lines, by which a puzzle is known at a glance.
 * @param {ShelvedWork} work
 */
function thumbnailOfWork({ clues, facts }) {
  const [width, height] = [clues[0].length, clues.length];
  const lines = facts.map((fact) => {
    const [, axis, row, col] = fact.match(/^line ([HV])r(\d+)c(\d+)$/) ?? [];
    return axis ? `M${Number(col) - 1} ${Number(row) - 1}${axis.toLowerCase()}1` : "";
  });
  const shapes = `<rect width="${width}" height="${height}"/><path d="${lines.join("")}"/>`;
  return `<svg viewBox="-0.3 -0.3 ${width + 0.6} ${height + 0.6}" aria-hidden="true">${shapes}</svg>`;
}

// biome-ignore lint/correctness/noUnusedVariables: desk.js makes one.
class PuzzleChooser {
  /** @type {HTMLButtonElement[]} */
  gallery = [...document.querySelectorAll("#solve-gallery button")].filter((each) => each instanceof HTMLButtonElement);
  turn = 0;

  /**
   * @param {PageState} state
   * @param {Engine} engine
   * @param {Loader} loader
   * @param {() => Opening} opening
   */
  constructor(state, engine, loader, opening) {
    this.state = state;
    this.engine = engine;
    this.loader = loader;
    this.opening = opening;
    const [side, band] = [keptControl("side"), keptControl("band")];
    byId("new").onsubmit = (event) => {
      event.preventDefault();
      this.make(side.value, band.value);
    };
    byId("older").onclick = () => this.list(Number.POSITIVE_INFINITY);
    for (const button of this.gallery) button.onclick = () => this.play(button.dataset);
    // A puzzle that is still being made must not take the place of one that was chosen since.
    state.watch(() => this.turn++);
  }

  /**
   * @param {string} size
   * @param {string} band
   */
  async make(size, band) {
    const turn = ++this.turn;
    const wanted = () => turn === this.turn;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    byId("unmade").textContent = "";
    const answer = await this.engine.ask({ ask: "games.new", size, band, seed }, "Making a puzzle", wanted);
    if (!answer || !wanted()) return;
    if (answer.refusal) byId("unmade").textContent = answer.refusal;
    else this.loader.offer(answer.puzzles);
  }

  /**
   * One that is begun and not finished is gone on with.
   * @param {DOMStringMap} puzzle
   */
  play({ clues = "", id, title }) {
    const begun = this.state.shelf.all().find((work) => String(work.clues) === clues);
    if (begun && progressOfWork(begun) !== "Solved") this.state.resume(begun, this.opening());
    else this.state.open({ clues: clues.split(","), about: { id, title } }, this.opening());
  }

  list(most = LISTED_AT_FIRST) {
    const shown = new Set(this.gallery.map(({ dataset }) => dataset.clues));
    const kept = this.state.shelf.all();
    // One of the gallery that was only looked at is still in the gallery.
    const begun = kept.filter(({ clues, facts, past }) => facts.length || past.length || !shown.has(String(clues)));
    byId("begun").hidden = !begun.length;
    byId("older").hidden = begun.length <= most;
    byId("begun")
      .querySelector("ul")
      ?.replaceChildren(...begun.slice(0, most).map((work) => this.tile(work)));
    const solved = new Set(kept.filter((work) => progressOfWork(work) === "Solved").map(({ clues }) => String(clues)));
    for (const button of this.gallery) {
      const { clues = "", title } = button.dataset;
      button.children[0].textContent = solved.has(clues) ? `${title} ✓` : `${title}`;
    }
  }

  /** @param {ShelvedWork} work */
  tile(work) {
    const { state } = this;
    const day = new Date(work.saved).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
    const isOnBoard = work.id === state.id;
    const open = element("button", "", { type: "button", innerHTML: thumbnailOfWork(work) });
    open.append(
      element("b", nameOfWork(work)),
      element("span", `${progressOfWork(work)} · ${isOnBoard ? "on the board" : day}`),
    );
    open.onclick = () => (isOnBoard ? state.leave() : state.resume(state.shelf.get(work.id) ?? work, this.opening()));
    const remove = element("button", "Remove", { type: "button", hidden: isOnBoard });
    remove.onclick = () => {
      open.disabled = !open.disabled;
      remove.textContent = open.disabled ? "Put back" : "Remove";
      if (open.disabled) state.shelf.forget(work.id);
      else state.shelf.keep(work);
    };
    const tile = element("li", "");
    tile.append(open, remove);
    return tile;
  }
}
