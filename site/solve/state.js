// The one state of a page with a board: its clues, marks, fields, undo and view. Whatever changes
// it, the address, the browser's entry, the shelf and the watchers follow from here.

/**
 * @typedef {BoardPosition & Partial<Pick<ShelvedWork, "about" | "past" | "future">>} NewWork
 * @typedef {{ cause: "opened" | "changed" | "view", change?: BoardChange }} StateNews
 * @typedef {{ replace?: boolean, view?: string }} Opening
 * @typedef {object} StateOptions
 * @property {string} shelf
 * @property {Record<string, RegExp>} [fields] The page's own, each with what an address may hold.
 * @property {string[]} [views] Besides the board, which is "".
 * @property {(text: string, opening: Opening) => void} read For text that only the engine reads.
 * @property {(why: string) => void} refuse
 */

const MOST_UNDOS_KEPT = 5000;
const ADDRESS_RETRY_MS = 2000;

/** @param {string} escaped */
function unescaped(escaped) {
  try {
    return decodeURIComponent(escaped);
  } catch {
    // A stray percent sign: the reader will say what it makes of the text as it is.
    return escaped;
  }
}

// biome-ignore lint/correctness/noUnusedVariables: each page makes one.
class PageState {
  id = "";
  saved = 0;
  view = "";
  isKept = true;
  /** @type {ShelvedWork["about"]} */
  about = {};
  /** @type {ShelvedWork["journal"]} */
  journal = [];
  /** @type {((news: StateNews) => void)[]} */
  #watchers = [];
  #retry = 0;

  /**
   * @param {PlayableBoard} board What it holds now is the page's blank.
   * @param {StateOptions} options
   */
  constructor(board, options) {
    this.board = board;
    this.options = options;
    this.shelf = new Shelf(options.shelf);
    this.blank = { clues: board.clues() };
  }

  /** @param {(news: StateNews) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  start() {
    this.board.root.addEventListener("sl-change", (event) => {
      this.#write();
      this.#tell({ cause: "changed", change: /** @type {CustomEvent} */ (event).detail });
    });
    addEventListener("popstate", () => this.#follow());
    // A link to a place on the page has its effect first, and then the address is put back.
    addEventListener("hashchange", () => setTimeout(() => this.#namesAPlace() && this.#writeEntry()));
    addEventListener("storage", () => this.#catchUp());
    addEventListener("pageshow", () => this.#catchUp());
    this.#follow();
    if (this.id) return;
    // The address was refused, or is still being read.
    this.#load(this.#workOf(this.blank));
    this.#tell({ cause: "opened" });
  }

  /** @param {string} name */
  field(name) {
    return this.board.sheet.fields()[name] ?? "";
  }

  /**
   * One step, as far as undo is concerned.
   * @param {{ clues?: string[], add?: string[], erase?: string[], fields?: Record<string, string> }} change
   */
  change({ add = [], ...rest }) {
    this.board.apply(add, rest);
  }

  /**
   * The journal is kept with the work, and is never undone.
   * @param {ShelvedWork["journal"][number]} entry
   */
  remember(entry) {
    this.journal.push(entry);
    this.#write();
  }

  /**
   * Work that stands at this very position is taken up again. No other is touched.
   * @param {NewWork} position
   * @param {Opening} [opening]
   */
  open(position, opening) {
    const fragment = this.fragment(position);
    const known = [...(this.id ? [this.#work()] : []), ...this.shelf.all()];
    const alike = known.filter((work) => `${work.clues}` === `${position.clues}`);
    const same = position.past ? null : alike.find((work) => this.fragment(work) === fragment);
    const about = position.about ?? (same ?? alike.at(0))?.about ?? {};
    this.resume({ ...(same ?? this.#workOf(position)), about }, opening);
  }

  /**
   * @param {ShelvedWork} work
   * @param {Opening} [opening]
   */
  resume(work, { replace = false, view = "" } = {}) {
    this.#load(work);
    this.view = view;
    this.#write(replace ? "replaceState" : "pushState");
    this.#tell({ cause: "opened" });
  }

  /**
   * This site's own addresses and links need no engine.
   * @param {string} text
   * @param {Opening} [opening]
   * @returns {void}
   */
  readText(text, opening = {}) {
    const given = text.trim().match(/^\S*?#(?:\S*?&)??puzzle=(.*)$/s)?.[1];
    if (given !== undefined) return this.readText(unescaped(given), opening);
    const fragment = text.trim().match(/^\S*(#(?:\S*&)?clues=\S*)$/)?.[1];
    try {
      const position = fragment ? this.#positionIn(fragment) : Slitherlink.readOwnLink(text.trim());
      if (position) this.open(position, opening);
      else this.options.read(text, opening);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      this.restoreAddress();
      this.options.refuse(`The address is damaged: ${error.message}.`);
    }
  }

  // After an address that could not be opened.
  restoreAddress() {
    if (this.id) this.#writeEntry();
    else this.resume(this.#workOf(this.blank), { replace: true });
  }

  /**
   * A view has an entry of its own, so that Back leads out of it.
   * @param {string} view
   */
  show(view) {
    if (view === this.view) return;
    const isFromBoard = !this.view;
    this.view = view;
    this.#writeEntry("pushState", isFromBoard);
    this.#tell({ cause: "view" });
  }

  leave() {
    if (!this.view) return;
    if (history.state?.isFromBoard) return history.back();
    this.view = "";
    this.#writeEntry();
    this.#tell({ cause: "view" });
  }

  /** @param {BoardPosition} [position] */
  fragment(position) {
    const fields = position ? (position.fields ?? {}) : this.board.sheet.fields();
    const own = Object.keys(this.options.fields ?? {}).filter((name) => fields[name]);
    const marked = position ? Slitherlink.fragmentOf(position) : this.board.fragment();
    return marked + own.map((name) => `&${name}=${encodeURIComponent(fields[name])}`).join("");
  }

  /** @param {string} fragment */
  #positionIn(fragment) {
    const parts = new URLSearchParams(fragment.slice(1));
    const fields = Object.entries(this.options.fields ?? {}).map(([name, pattern]) => {
      const value = parts.get(name) ?? "";
      if (value && !pattern.test(value)) throw new SyntaxError(`its "${name}" cannot be read`);
      return [name, value];
    });
    return { ...Slitherlink.readFragment(fragment), fields: Object.fromEntries(fields) };
  }

  #namesAPlace() {
    return location.hash.length > 1 && !/[#&](clues|puzzle)=/.test(location.hash);
  }

  // From the address to the state: at the start, and after Back, Forward or a link.
  #follow() {
    const [{ hash }, entry] = [location, history.state];
    const asked = new URLSearchParams(hash.slice(1)).get("view");
    const opening = { replace: true, view: this.options.views?.find((view) => view === asked) };
    if (isShelvedWork(entry?.work) && entry.work.id === this.id) {
      this.view = opening.view ?? "";
      this.#writeEntry();
      this.#tell({ cause: "view" });
    } else if (isShelvedWork(entry?.work)) {
      // An entry stands for the work, which may have gone on since.
      const kept = this.shelf.get(entry.work.id);
      this.resume(kept && kept.saved > entry.work.saved ? kept : entry.work, opening);
    } else if (entry?.undoing && entry.fragment === hash) {
      // The first release kept only this.
      this.open({ ...Slitherlink.readFragment(hash), ...entry.undoing, about: entry.about }, opening);
    } else if (this.#namesAPlace() && this.id) return;
    else if (hash && !this.#namesAPlace()) this.readText(hash, opening);
    else this.resume(this.id ? this.#work() : (this.shelf.last() ?? this.#workOf(this.blank)), opening);
  }

  // Another tab may have gone on with the same work.
  #catchUp() {
    const kept = this.shelf.get(this.id);
    if (!kept || kept.saved <= this.saved) return;
    const gist = (/** @type {ShelvedWork} */ work) =>
      JSON.stringify({ ...work, saved: 0, facts: work.facts.toSorted() });
    if (gist(kept) === gist(this.#work())) return;
    this.#load(kept);
    this.#writeEntry();
    this.#tell({ cause: "opened" });
  }

  /**
   * @param {NewWork} position
   * @returns {ShelvedWork}
   */
  #workOf({ clues, facts = [], fields = {}, about = {}, past = [], future = [] }) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    return { version: WORK_VERSION, id, saved: 0, clues, facts, fields, about, journal: [], past, future };
  }

  /** @returns {ShelvedWork} */
  #work() {
    const { id, saved, about, journal, board } = this;
    const [past, future] = [board.sheet.past, board.sheet.future].map((each) => each.slice(-MOST_UNDOS_KEPT));
    const [clues, facts, fields] = [board.clues(), board.facts(), board.sheet.fields()];
    return { version: WORK_VERSION, id, saved, clues, facts, fields, about, journal, past, future };
  }

  /** @param {ShelvedWork} work */
  #load({ id, saved, clues, facts, fields, about, journal, past, future }) {
    Object.assign(this, { id, saved, about, journal });
    this.board.load({ clues, facts, fields });
    Object.assign(this.board.sheet, { past, future });
    this.board.showHistory();
  }

  /** @param {"pushState" | "replaceState"} [method] */
  #write(method) {
    this.saved = Math.max(Date.now(), this.saved + 1);
    const { past, future } = this.board.sheet;
    if (!this.board.isBlank() || past.length || future.length) this.isKept = this.shelf.keep(this.#work());
    this.#writeEntry(method);
  }

  /**
   * The entry has a copy of the work, for a browser that keeps nothing else.
   * @param {"pushState" | "replaceState"} [method]
   */
  #writeEntry(method = "replaceState", isFromBoard = false) {
    clearTimeout(this.#retry);
    const fragment = this.fragment() + (this.view && `&view=${this.view}`);
    const address = fragment === this.fragment(this.blank) ? location.pathname + location.search : fragment;
    // A player in the view keeps its own place in the entry.
    const others = method === "replaceState" && this.view ? history.state : { isFromBoard };
    try {
      history[method]({ ...others, work: this.#work() }, "", address);
    } catch {
      // Browsers refuse this when it is done very often.
      this.#retry = setTimeout(() => this.#writeEntry(method, isFromBoard), ADDRESS_RETRY_MS);
    }
  }

  /** @param {StateNews} news */
  #tell(news) {
    for (const watcher of this.#watchers) watcher(news);
  }
}
