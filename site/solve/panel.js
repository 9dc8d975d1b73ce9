// Shows one card at a time, with its highlight and the buttons that it offers.
const isWide = () => matchMedia("(min-width: 900px)").matches;

// On a phone the board goes to the top, which leaves room under it for what is said.
const showBoard = (board) => board.root.scrollIntoView({ block: isWide() ? "nearest" : "start" });

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

class Panel {
  constructor(board, engine) {
    Object.assign(this, { board, engine, root: byId("card"), beats: [], card: null });
    const [previous, , next] = byId("stepper").children;
    previous.onclick = () => this.step(-1);
    next.onclick = () => this.step(1);
    this.root.addEventListener("click", ({ target }) => getSelection().isCollapsed && this.choose(target));
    this.root.addEventListener("keydown", (event) => {
      if (!["Enter", " "].includes(event.key) || !event.target.matches(".sl-beats p")) return;
      event.preventDefault();
      this.choose(event.target);
    });
  }

  // `html` comes only from the engine's template, which escapes all text. `offers` maps labels to actions.
  show(card, offers = {}) {
    const hadFocus = byId("offers").contains(document.activeElement);
    this.card = card;
    this.root.innerHTML = card?.html ?? "";
    this.root.classList.toggle("solve-repeating", Boolean(card?.repeatsItself));
    byId("scroll").scrollTop = 0;
    this.beats = [...this.root.querySelectorAll(".sl-beats li")];
    if (this.beats.length < 2) this.beats = [];
    for (const beat of this.beats) Object.assign(beat.lastChild, { role: "button", tabIndex: 0 });
    if (card?.text) offers = { ...offers, "Copy the text": (event) => copy(card.text, event.target) };
    const buttons = Object.entries(offers).map(([label, onclick]) => element("button", label, { type: "button", onclick }));
    byId("offers").replaceChildren(...buttons);
    if (hadFocus) (buttons[0] ?? byId("hint")).focus({ preventScroll: true });
    byId("stepper").hidden = !this.beats.length;
    this.go(-1);
  }

  say(title, sentence, offers) {
    this.show(null, offers);
    this.root.append(element("h2", title), element("p", sentence));
  }

  // The words stay to be read, but the board has moved on from what they offered.
  retire() {
    for (const beat of this.beats) {
      for (const name of ["role", "tabindex", "aria-pressed"]) beat.lastChild.removeAttribute(name);
      beat.classList.remove("sl-shown");
    }
    this.root.classList.remove("solve-stepping");
    Object.assign(this, { beats: [], card: null });
    byId("offers").replaceChildren();
    byId("stepper").hidden = true;
  }

  choose(target) {
    const index = this.beats.indexOf(target.closest("li"));
    if (index >= 0) this.go(index === this.index ? -1 : index);
  }

  // The whole reason stands before its first step and after its last.
  step(by) {
    const stops = this.beats.length + 1;
    this.go(((this.index + 1 + by + stops) % stops) - 1);
  }

  async go(index) {
    const { card, beats } = this;
    this.index = index;
    this.root.classList.toggle("solve-stepping", index >= 0);
    beats.forEach((beat, each) => {
      beat.classList.toggle("sl-shown", each === index);
      beat.lastChild.setAttribute("aria-pressed", each === index);
    });
    byId("stepper").children[1].textContent = index < 0 ? `${beats.length} steps` : `${index + 1} of ${beats.length}`;
    if (index < 0) return this.board.highlight(card?.highlight);
    if (isWide()) beats[index].scrollIntoView({ block: "nearest" });
    const wanted = () => this.card === card && this.index === index;
    const frame = await this.engine.ask({ ask: "frame", index }, "Drawing the step", wanted);
    if (frame?.highlight && wanted()) this.board.highlight({ facts: card.highlight?.facts, ...frame.highlight });
  }
}
