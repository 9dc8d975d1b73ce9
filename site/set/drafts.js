// The sheet of drafts: those on this device, a new one, and one from text or a file.

// It reads a ? as the command line does in a draft, and takes up the symmetry that it finds.
// biome-ignore lint/correctness/noUnusedVariables: bench.js makes one.
class DraftLoader extends Loader {
  /** @type {BenchSettings["symmetries"]} */
  #symmetries;

  /**
   * @param {PageState} state
   * @param {Engine} engine
   * @param {BenchSettings} settings
   */
  constructor(state, engine, settings) {
    super(state, engine, settings, () => ({}));
    this.#symmetries = settings.symmetries;
    // A draft need not have one solution, so that is no guide to a doubtful digit.
    this.pictures.hasOneSolution = false;
    byId("camera").addEventListener("click", () => benchPart("drafts").hidePopover());
    // Whatever comes of it is said beside the board.
    byId("form").addEventListener("submit", () => benchPart("drafts").hidePopover());
    byId("file").addEventListener("change", () => benchPart("drafts").hidePopover());
  }

  /**
   * @param {object} input
   * @param {Opening} [opening]
   */
  read(input, opening) {
    return super.read({ ...input, draft: true }, opening);
  }

  /** @param {EngineAnswer} puzzle */
  fieldsOf({ clues, open, title = "", author = "" }) {
    const cells = clues.join("");
    const blanks = cells.split(".").length - 1;
    const isAllOpen = open ? open.length === blanks : !cells.includes("?");
    const symmetry = symmetryOfClues(clues, this.#symmetries);
    return { symmetry, open: isAllOpen ? "" : open?.join(".") || "none", title, author };
  }
}

/** @param {PageState} state */
// biome-ignore lint/correctness/noUnusedVariables: bench.js calls it.
function offerDrafts(state) {
  const sheet = benchPart("drafts");
  /** @param {ShelvedWork} work */
  const rowOf = (work) => {
    const { clues, fields, saved, id } = work;
    const count = clues.join("").replace(/\D/g, "").length;
    const name = fields.title || `${clues.length}×${clues[0].length} draft`;
    const when = new Date(saved).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    const open = benchButton(name, () => {
      sheet.hidePopover();
      if (id !== state.id) state.resume(work);
    });
    open.append(
      element("small", `${count} ${count === 1 ? "clue" : "clues"} · ${id === state.id ? "on the board" : when}`),
    );
    const remove = benchButton("Delete", () => {
      open.disabled = !open.disabled;
      if (open.disabled) state.shelf.forget(id);
      else state.shelf.keep(work);
      remove.textContent = open.disabled ? "Restore" : "Delete";
    });
    const row = element("li", "");
    row.append(open, ...(id === state.id ? [] : [remove]));
    return row;
  };
  sheet.addEventListener("beforetoggle", () => {
    if (!sheet.matches(":popover-open")) benchPart("shelf").replaceChildren(...state.shelf.all().map(rowOf));
  });
  benchPart("new").onclick = () => {
    state.open({ ...state.blank, past: [] });
    sheet.hidePopover();
  };
}
