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
  // `opening` says how a puzzle that is chosen now is to be opened.
  constructor(state, engine, settings, opening) {
    Object.assign(this, { state, engine, settings, opening, turn: 0 });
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
    byId("how").onclick = () => this.showOptions(byId("options").hidden);
    this.pictures = new PictureReader(engine, settings, { hasOneSolution: true, use: (puzzles) => this.offer(puzzles) });
    this.pictures.offerCamera(byId("camera"));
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
    addEventListener("paste", ({ target, clipboardData }) => {
      const text = clipboardData.getData("text/plain");
      if (clipboardData.files.length && !text) this.readFile(clipboardData.files[0]);
      else if (text.trim() && !target.matches("input, textarea")) this.readText((box.value = text));
    });
    // What was being read belongs to the entry that has been left.
    addEventListener("popstate", () => this.clear());
    state.watch(({ cause }) => {
      if (cause === "changed") byId("refusal").textContent = byId("warnings").textContent = "";
      if (cause === "opened" && state.saved) this.clear();
    });
  }

  showOptions(isShown) {
    byId("options").hidden = !isShown;
    byId("how").setAttribute("aria-expanded", isShown);
  }

  clear() {
    byId("refusal").textContent = byId("warnings").textContent = "";
    byId("many").hidden = true;
    return ++this.turn;
  }

  refuse(message) {
    this.clear();
    byId("refusal").textContent = message;
    byId("refusal").scrollIntoView({ block: "nearest" });
  }

  readText(text) {
    this.file = null;
    this.clear();
    this.state.readText(text, this.opening());
  }

  // Text that only the engine can read. It stays in the box, where it can be corrected.
  readGiven(text, opening) {
    this.file = null;
    if (byId("text").value !== text) byId("text").value = text;
    this.read({ text: text.toWellFormed?.() ?? text }, opening);
  }

  async readFile(file) {
    [this.file, byId("text").value] = [file, ""];
    if (await this.pictures.read(file)) return this.clear();
    if (file.size > this.settings.largestFile) return this.refuse(`${file.name}: ${this.settings.fileTooLarge}`);
    const text = await base64Of(file).catch(() => null);
    return text === null ? this.refuse(`cannot read ${file.name}`) : this.read({ text, file: file.name });
  }

  async read(input, opening) {
    const turn = this.clear();
    const wanted = () => turn === this.turn;
    if (!this.engine.isReady) byId("warnings").textContent = "It will be read as soon as the solver has loaded.";
    const question = { ask: "read", ...input, size: byId("size").value, format: byId("format").value };
    const answer = await this.engine.ask(question, "Reading", wanted);
    if (!wanted()) return;
    if (!answer) return this.refuse("It was not read, because the solver is not running.");
    const { refusal, puzzles, warnings = [] } = answer;
    if (/--(size|format)/.test([refusal, ...warnings].join())) this.showOptions(true);
    if (refusal) {
      this.refuse(refusal);
      return this.state.restoreAddress();
    }
    const more = warnings.length > MOST_WARNINGS ? [`and ${warnings.length - MOST_WARNINGS} more`] : [];
    this.offer(puzzles, opening);
    byId("warnings").textContent = [...warnings.slice(0, MOST_WARNINGS).map((each) => `Warning: ${each}`), ...more].join("\n");
  }

  // Opens the first, and lists the others.
  offer(puzzles, opening = this.opening()) {
    const [words, choice] = byId("many").children;
    const open = (puzzle, how) => {
      const { clues, marks, id, title, author, label } = puzzle;
      this.state.open({ clues, facts: marks, fields: this.fieldsOf?.(puzzle), about: { id, title, author, label } }, how);
      byId("many").hidden = puzzles.length < 2;
    };
    words.textContent = `One of ${puzzles.length}:`;
    choice.replaceChildren(...puzzles.map((each) => new Option(`${each.title ?? each.id} (${each.rows}×${each.cols})`)));
    byId("text").rows = 2;
    byId("text").scrollTop = 0;
    choice.onchange = () => open(puzzles[choice.selectedIndex]);
    open(puzzles[0], opening);
  }
}
