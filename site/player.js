// Steps through a walkthrough. The sentences are already in the page; this chooses which show.
const MOST_SEGMENTS = 30;

class Player {
  constructor(root) {
    const all = (selector) => [...root.querySelectorAll(selector)];
    this.root = root;
    this.part = partsOf(root);
    this.data = JSON.parse(this.part("data").textContent);
    this.sections = all(".sl-passage");
    this.rows = [null, ...all(".sl-rows a")];
    this.last = this.sections.length - 1;
    this.deciders = new Map(this.data.marks.map(([x, y, , ...at]) => [placeKey(x, y), at]));
    // With their ids the browser would scroll to the words, and leave the board behind.
    this.names = this.sections.map((section) => section.id);
    for (const section of this.sections) section.removeAttribute("id");
    for (const details of all(".sl-fold, .sl-then")) details.open = details.matches(".sl-fold");
    root.classList.add("sl-live");

    this.board = new BoardView(this.part("card"), this.data, {
      isActive: (x, y) => x >= 0 && y >= 0 && x <= 2 * this.data.cols && y <= 2 * this.data.rows,
      onEdge: (x, y) => this.reasons.askAbout(x, y),
    });
    this.listen();
    this.trail = new Trail(this);
    this.reasons = new Reasons(this);
    this.cursor = new EdgeCursor(this);
    this.account = root.matches(".sl-planned") ? new Account(this) : null;
    this.go(0, 0, { quietly: true });
    this.filter();
    this.readAddress();
  }

  listen() {
    this.ended = new AbortController();
    const on = (target, type, listener) =>
      target?.addEventListener(type, listener, { signal: this.ended.signal });
    this.on = on;
    const { root, part } = this;
    on(part("next"), "click", () => this.step(1));
    on(part("previous"), "click", () => this.step(-1));
    on(part("slider"), "input", ({ target }) =>
      this.account?.isOn ? this.account.slide(Number(target.value)) : this.go(Number(target.value)));
    on(part("only-keys"), "change", () => this.filter());
    on(part("rows"), "click", (event) => {
      const row = event.target.closest("a");
      if (!row || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.jump(this.rows.indexOf(row));
    });
    on(part("passages"), "click", (event) => getSelection().isCollapsed && this.choose(event.target));
    // Words that unfold take their room from the list.
    for (const details of part("passages").querySelectorAll(".sl-then, .sl-why")) {
      on(details, "toggle", () => details.closest(".sl-current") && this.showRow());
    }
    on(root.matches(".sl-fill") ? document : root, "keydown", (event) => this.press(event));
    on(window, "hashchange", () => this.readAddress());
    on(window, "beforeprint", () => (this.afterPrint ??= this.account?.isOn ? this.account.prepareForPrint() : prepareForPrint(this)));
    on(window, "afterprint", () => {
      this.afterPrint?.();
      this.afterPrint = null;
    });
    if (!root.matches(".sl-fill")) root.tabIndex = -1;
  }

  destroy() {
    this.ended.abort();
    this.board.observer.disconnect();
  }

  press(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.matches("textarea, select, [contenteditable], input:not(.sl-only-keys)")) return;
    if (event.defaultPrevented) return;
    if (key === "ArrowRight" || key === "ArrowLeft") this.step(key === "ArrowRight" ? 1 : -1, event.shiftKey);
    else if (key === "Home" || key === "End") this.go(key === "Home" ? 0 : this.last);
    else if ((key === "Enter" || key === " ") && target.matches(".sl-beats p")) this.choose(target);
    else return;
    event.preventDefault();
  }

  // A second choice of a sentence goes back to the whole move.
  choose(target) {
    const frame = this.beats.indexOf(target.closest("li")) + 1;
    if (!frame || target.closest(".sl-because")) return;
    this.go(this.index, frame === this.frame ? 0 : frame, { asking: this.asking, chosen: true });
  }

  step(by, wholeMoves = false) {
    if (this.account?.isOn) return this.account.step(by, wholeMoves);
    const { stops } = this.data.passages[this.index];
    const stop = (stops.includes(this.frame) ? stops.indexOf(this.frame) : stops.length - 1) + by;
    let [index, frame] = [this.index, stops[stop]];
    if (frame === undefined || wholeMoves) {
      const skipped = (n) => this.onlyKeys && n > 0 && n < this.last && !this.data.passages[n].key;
      do index += by;
      while (skipped(index));
      frame = this.data.passages[index]?.stops.at(by > 0 && !wholeMoves ? 0 : -1);
    }
    if (frame === undefined) return;
    this.go(index, frame);
    this.comeIntoSight();
  }

  // A leap, which the browser's Back button undoes.
  jump(index, frame) {
    if (index !== this.index) this.trail.leave();
    this.go(index, frame);
    this.comeIntoSight();
  }

  comeIntoSight() {
    this.part("side").scrollTop = 0;
    if (this.root.getBoundingClientRect().top < 0) this.root.scrollIntoView();
  }

  // A reader who is `asking` sees one step and its reasons. `told` is what the account shows instead.
  go(index, frame = this.data.passages[index].stops[0], { quietly = false, asking = false, chosen = false, told } = {}) {
    if (this.account?.isOn && !told && !asking) return this.account.open(index, frame, quietly);
    Object.assign(this, { asking, told });
    this.root.classList.toggle("sl-asking", asking);
    this.reasons.hide();
    const isNew = index !== this.index;
    if (isNew) this.open(index);
    this.frame = frame;
    const { stops } = this.position.passage;
    const stop = stops.length > 1 ? stops.indexOf(frame) : -1;
    const own = markBeats(this.sections[index], this.beats, stops, frame, true);
    const spoken = told?.words ?? own;

    const isMove = index > 0 && index < this.last;
    const where = isMove ? `Move <b>${index}</b> of ${this.last - 1}` : index ? "End" : "Start";
    const count = this.part("count");
    count.innerHTML = told?.count ?? where + (stop < 0 ? "" : ` · ${stop + 1}/${stops.length}`);
    const slider = this.part("slider");
    const [done, all] = this.account?.isOn ? this.account.progress() : [index, this.last];
    Object.assign(slider, { max: all, value: done });
    slider.classList.toggle("sl-segments", all <= MOST_SEGMENTS);
    slider.style.setProperty("--steps", all);
    slider.style.setProperty("--done", `${(100 * done) / all}%`);
    slider.setAttribute("aria-valuetext", count.textContent);
    this.part("previous").setAttribute("aria-disabled", index === 0);
    this.part("next").setAttribute("aria-disabled", index === this.last && frame === stops.at(-1));

    const title = told?.title ?? this.sections[index].querySelector(".sl-title").textContent;
    const named = new Set(spoken.match(/r\d+c\d+/g)?.flatMap((cell) => cell.match(/[rc]\d+/g)));
    const label = `The board. ${title}. ${spoken}`;
    this.board.show(told?.picture[0] ?? this.position, told?.picture[1] ?? frame, { named, label, atOnce: quietly });
    this.reasons.show(told ? told.sentence : (asking || chosen) && frame && this.reasons.sentenceAt(index, frame));
    if (!quietly) {
      this.part("spoken").textContent = stop > 0 ? spoken : `${title}. ${spoken}`;
      this.trail.note();
    }

    // Scrolling measures the page, so it waits until all is changed.
    if (isNew) this.part("passages").scrollTop = 0;
    this.showRow();
    const shown = this.sections[index].querySelector(".sl-shown");
    if (shown) reveal(shown, this.part("passages"), 56);
    if (asking) this.part("side").scrollTop = 0;
  }

  open(index) {
    const section = this.sections[index];
    this.sections[this.index]?.classList.remove("sl-current");
    this.rows[this.index]?.removeAttribute("aria-current");
    this.index = index;
    this.position = new Position(this.data, index);
    this.beats = [...section.querySelectorAll(".sl-beats li")];
    section.classList.add("sl-current");
    const link = this.position.puzzLink();
    setAttributes(section.querySelector(".sl-position"), { href: link, target: "_blank", rel: "noreferrer" });
    for (const anchor of section.querySelectorAll("a[data-url]")) {
      anchor.href = anchor.dataset.url.replace("{position}", encodeURIComponent(link));
    }
    this.rows[index]?.setAttribute("aria-current", "step");
  }

  filter() {
    this.onlyKeys = Boolean(this.part("only-keys")?.checked);
    this.root.classList.toggle("sl-keys", this.onlyKeys);
    for (const chapter of this.part("rows").querySelectorAll("details")) chapter.open = this.onlyKeys;
    this.chapter = null;
    this.showRow();
  }

  showRow() {
    const row = this.rows[this.index];
    const chapter = (row ?? this.rows[clamp(this.index, 1, this.last - 1)])?.closest(".sl-rows details");
    if (this.chapter && this.chapter !== chapter && !this.onlyKeys) this.chapter.open = false;
    this.chapter = chapter;
    if (chapter) chapter.open = true;
    if (row) reveal(row, this.part("rows"), 34);
  }

  readAddress() {
    if (this.trail.resume()) return;
    const index = this.names.indexOf(location.hash.slice(1));
    if (index < 0) {
      if (!location.hash && this.root.matches(".sl-fill")) this.go(0, 0, { quietly: true });
      return;
    }
    if (index !== this.index || this.asking) this.go(index, undefined, { quietly: true });
    if (this.root.matches(".sl-fill")) scrollTo(0, 0);
    else this.root.scrollIntoView({ block: "nearest" });
  }
}

const players = new WeakMap();

function mount(root) {
  if (!players.has(root)) players.set(root, new Player(root));
  return players.get(root);
}

// Puts the markup of `player_html` into an element, in place of any player already there.
function show(container, html) {
  for (const old of container.querySelectorAll(".sl-player")) players.get(old)?.destroy();
  container.innerHTML = html;
  return mount(container.querySelector(".sl-player"));
}

window.Slitherlink = { ...window.Slitherlink, mount, show, BoardView, Position, Viewport, watchGestures };

const mountAll = () => document.querySelectorAll(".sl-player").forEach(mount);
mountAll();
document.addEventListener("DOMContentLoaded", mountAll);
