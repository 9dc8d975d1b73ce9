// Puts the page together, and keeps the position in its address.
const MOST_UNDOS_KEPT = 300;
const RETRY_MS = 2000;

class SolvePage {
  constructor() {
    const settings = JSON.parse(byId("settings").textContent);
    const board = (this.board = Slitherlink.playable(document.querySelector(".solve-board")));
    this.engine = new Engine(settings);
    this.helper = new Helper(board, this.engine);
    this.loader = new Loader(this.engine, settings, (position, options) => this.open(position, options));
    this.editor = new ClueEditor(board, {
      open: (position) => this.put(position),
      onBegin: () => this.helper.keepOnlySuspects(),
      onDone: () => this.helper.checkClues(),
    });
    offerSharing(board, this.engine, this.helper);

    board.root.addEventListener("sl-change", ({ detail }) => {
      this.writeAddress("replaceState");
      // The suspects stay ringed while the clues are being corrected.
      if (this.editor.isOpen) this.helper.newTurn();
      else this.helper.boardChanged(detail);
    });
    document.addEventListener("keydown", (event) => {
      const isFree = !event.defaultPrevented && !event.target.matches("input, textarea");
      if (isFree && board.root.offsetParent) Slitherlink.pressHistory(board, event);
    });
    addEventListener("hashchange", () => this.readAddress());
    addEventListener("beforeprint", () => board.refreshStill());
    this.readAddress();
  }

  // Another puzzle gets an entry of its own, so the browser's Back button returns to this one.
  put(position, { about = {}, method = "pushState" } = {}) {
    this.board.load(position);
    Object.assign(this.board.sheet, position.undoing);
    this.board.showHistory();
    this.helper.about = about;
    this.helper.newTurn();
    this.writeAddress(method);
  }

  open(position, options) {
    this.helper.showPlayer(false);
    this.editor.end();
    this.put(position, options);
    this.helper.checkClues();
    showBoard(this.board);
  }

  readAddress() {
    const { hash } = location;
    const parts = new URLSearchParams(hash.slice(1));
    if (parts.has("puzzle")) this.readGiven(hash.slice(hash.indexOf("puzzle=") + "puzzle=".length));
    else if (parts.has("clues")) {
      const kept = history.state?.fragment === hash ? history.state : null;
      if (!kept) return this.loader.readText(hash, { method: "replaceState" });
      this.loader.clear();
      this.open({ ...Slitherlink.readFragment(hash), undoing: kept.undoing }, { about: kept.about, method: "replaceState" });
    }
  }

  readGiven(escaped) {
    let text = escaped;
    try {
      text = decodeURIComponent(escaped);
    } catch {
      // A stray percent sign: the reader will say what it makes of the text as it is.
    }
    byId("text").value = Slitherlink.readOwnLink(text) ? "" : text;
    this.loader.readText(text, { method: "replaceState" });
  }

  // What can be undone is kept with the entry, and so survives a reload.
  writeAddress(method) {
    clearTimeout(this.retry);
    const [fragment, { past, future }] = [this.board.fragment(), this.board.sheet];
    const undoing = { past: past.slice(-MOST_UNDOS_KEPT), future: future.slice(-MOST_UNDOS_KEPT) };
    try {
      history[method]({ fragment, undoing, about: this.helper.about }, "", fragment);
    } catch {
      // Browsers refuse this when it is done very often.
      this.retry = setTimeout(() => this.writeAddress(method), RETRY_MS);
    }
  }
}

const startPage = () => (Slitherlink.solvePage = new SolvePage());
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", startPage);
else startPage();
