// The text box, files, and the choice among the puzzles of a collection.
const MOST_WARNINGS = 3;

function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

class Loader {
  // `open` puts a puzzle on the board.
  constructor(engine, settings, open) {
    Object.assign(this, { engine, settings, open, turn: 0 });
    const [form, box] = [byId("form"), byId("text")];
    form.onsubmit = (event) => {
      event.preventDefault();
      // Trying again with a size or a format is for the file, unless something was typed since.
      if (this.file && !box.value) this.readFile(this.file);
      else this.readText(box.value);
    };
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      form.requestSubmit();
    });
    box.oninput = () => (box.rows = Math.min(Math.max(box.value.split("\n").length, 2), 5));
    byId("more").onclick = () => this.showOptions(byId("options").hidden);
    byId("open").onclick = () => byId("file").click();
    byId("file").onchange = ({ target }) => {
      if (target.files.length) this.readFile(target.files[0]);
      target.value = "";
    };
    // A file that just misses the box would otherwise take the place of the page.
    const hasFile = (event) => event.dataTransfer.types.includes("Files");
    addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.readFile(event.dataTransfer.files[0]);
    });
  }

  showOptions(isShown) {
    byId("options").hidden = !isShown;
    byId("more").setAttribute("aria-expanded", isShown);
  }

  clear() {
    byId("refusal").textContent = byId("warnings").textContent = "";
    byId("many").hidden = true;
    return ++this.turn;
  }

  refuse(message) {
    this.clear();
    byId("refusal").textContent = message;
  }

  // `options` are for `open`. This site's own links need no engine.
  readText(text, options) {
    this.file = null;
    const fragment = text.trim().match(/^\S*(#clues=\S*)$/)?.[1];
    let position;
    try {
      position = fragment ? Slitherlink.readFragment(fragment) : Slitherlink.readOwnLink(text.trim());
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      return this.refuse(`The address is damaged: ${error.message}.`);
    }
    if (!position) return this.read({ text: text.toWellFormed?.() ?? text }, options);
    this.clear();
    return this.open(position, options);
  }

  async readFile(file) {
    [this.file, byId("text").value] = [file, ""];
    if (file.size > this.settings.largestFile) return this.refuse(`${file.name}: ${this.settings.fileTooLarge}`);
    const text = await base64Of(file).catch(() => null);
    return text === null ? this.refuse(`cannot read ${file.name}`) : this.read({ text, file: file.name });
  }

  async read(input, options) {
    const turn = this.clear();
    const wanted = () => turn === this.turn;
    if (!this.engine.isReady) byId("warnings").textContent = "It will be read as soon as the solver has loaded.";
    const question = { ask: "read", ...input, size: byId("size").value, format: byId("format").value };
    const answer = await this.engine.ask(question, "Reading", wanted);
    if (!wanted()) return;
    if (!answer) return this.refuse("It was not read, because the solver is not running.");
    const { refusal, puzzles, warnings = [] } = answer;
    if (/--(size|format)/.test([refusal, ...warnings].join())) this.showOptions(true);
    if (refusal) return this.refuse(refusal);
    const more = warnings.length > MOST_WARNINGS ? [`and ${warnings.length - MOST_WARNINGS} more`] : [];
    byId("warnings").textContent = [...warnings.slice(0, MOST_WARNINGS).map((each) => `Warning: ${each}`), ...more].join("\n");

    const open = ({ clues, marks, id, title, author, label }) =>
      this.open({ clues, facts: marks }, { ...options, about: { id, title, author, label } });
    const [words, choice] = byId("many").children;
    byId("many").hidden = puzzles.length < 2;
    words.textContent = `One of ${puzzles.length}:`;
    choice.replaceChildren(...puzzles.map((each) => new Option(`${each.title ?? each.id} (${each.rows}×${each.cols})`)));
    byId("text").rows = 2;
    byId("text").scrollTop = 0;
    choice.onchange = () => open(puzzles[choice.selectedIndex]);
    open(puzzles[0]);
  }
}
