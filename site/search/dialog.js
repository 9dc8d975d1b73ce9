// The search box, which every page of the site opens from its bar or with "/".

const SEARCH_MOST_SHOWN = 30;
const SEARCH_EXCERPT = 130;
const SEARCH_MARKUP = `
<div class="ask">
  <input type="text" role="combobox" aria-label="Search the site" aria-controls="site_results" aria-expanded="false"
    aria-autocomplete="list" placeholder="A technique, a lesson or an idea" enterkeyhint="go" autocomplete="off"
    autocapitalize="off" spellcheck="false">
  <button type="button">Close</button>
</div>
<p role="status"></p>
<div id="site_results" role="listbox" aria-label="Results"></div>`;

/**
 * The text, with the words that were asked for marked.
 * @param {string} tag
 * @param {string} text
 * @param {string[]} terms
 */
function searchMarked(tag, text, terms) {
  const element = document.createElement(tag);
  for (const piece of text.split(new RegExp(`(${SEARCH_WORD.source})`, "u"))) {
    const isAsked = terms.some((term) => searchFits(searchStem(piece), term));
    element.append(isAsked ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece);
  }
  return element;
}

/**
 * The sentence that answers best, or else the first.
 * @param {string} text
 * @param {string[]} terms
 */
function searchExcerpt(text, terms) {
  const sentences = text.split(/(?<=[.?!]) /);
  const scores = sentences.map(searchStems).map((stems) => {
    return searchScore(stems, terms) + terms.filter((term) => searchScore(stems, [term])).length;
  });
  const onward = sentences.slice(scores.indexOf(Math.max(...scores))).join(" ");
  return onward.length > SEARCH_EXCERPT ? `${onward.slice(0, SEARCH_EXCERPT).replace(/\W*\s\S*$/, "")}…` : onward;
}

class SearchDialog {
  /** @param {HTMLElement} opener */
  constructor(opener) {
    this.root = opener.dataset.root ?? "";
    this.dialog = Object.assign(document.createElement("dialog"), { className: "search", innerHTML: SEARCH_MARKUP });
    this.dialog.ariaLabel = "Search";
    this.input = /** @type {HTMLInputElement} */ (this.dialog.querySelector("input"));
    this.status = /** @type {HTMLElement} */ (this.dialog.querySelector("[role=status]"));
    this.list = /** @type {HTMLElement} */ (this.dialog.querySelector("[role=listbox]"));
    /** @type {HTMLAnchorElement[]} */
    this.options = [];
    this.chosen = 0;
    /** @type {((query: string) => Finding[]) | undefined} */
    this.find = undefined;
    this.input.addEventListener("input", () => this.show());
    this.input.addEventListener("keydown", (event) => this.press(event));
    this.dialog.addEventListener("click", ({ target }) => {
      if (target === this.dialog || (target instanceof Element && target.closest("a, button"))) this.dialog.close();
    });
    // What is typed here is not for the board or the player behind.
    for (const type of ["keydown", "paste"]) this.dialog.addEventListener(type, (event) => event.stopPropagation());
    document.body.append(this.dialog);
    this.load(this.root + opener.dataset.index);
  }

  /** @param {string} src */
  load(src) {
    const script = Object.assign(document.createElement("script"), { src });
    script.addEventListener("load", () => {
      this.find = searchOver(Reflect.get(window, "slitherlinkIndex"));
      this.show();
    });
    script.addEventListener("error", () => {
      this.status.textContent = "The site’s index could not be loaded. Reload the page to try again.";
    });
    document.head.append(script);
  }

  open() {
    this.dialog.showModal();
    this.input.select();
  }

  show() {
    if (!this.find) return;
    const query = this.input.value.trim();
    const findings = this.find(query);
    this.options = findings.slice(0, SEARCH_MOST_SHOWN).map((finding, place) => this.option(finding, place));
    this.list.replaceChildren(...this.options);
    this.input.ariaExpanded = String(findings.length > 0);
    const count = findings.length > SEARCH_MOST_SHOWN ? `The best ${SEARCH_MOST_SHOWN} of ` : "";
    const tally = `${count}${findings.length} result${findings.length > 1 ? "s" : ""}`;
    const none = query ? `Nothing has “${query}”. Try fewer words.` : "Try “two threes”, “parity” or “dead end”.";
    this.status.textContent = findings.length ? tally : none;
    this.choose(0);
  }

  /**
   * @param {Finding} finding
   * @param {number} place
   */
  option({ item, terms, name }, place) {
    const link = document.createElement("a");
    Object.assign(link, { id: `site_result_${place}`, href: this.root + item.url, role: "option", tabIndex: -1 });
    const detail = name === item.title ? searchExcerpt(item.text, terms) : `Also called: ${name}`;
    link.append(
      searchMarked("b", item.title, terms),
      searchMarked("small", item.kind, []),
      searchMarked("span", detail, terms),
    );
    return link;
  }

  /** @param {number} place */
  choose(place) {
    this.chosen = place;
    for (const [n, option] of this.options.entries()) option.ariaSelected = String(n === place);
    this.input.setAttribute("aria-activedescendant", this.options[place]?.id ?? "");
    this.options[place]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const count = this.options.length;
    if (!count || event.isComposing) return;
    if (event.key === "Enter") this.options[this.chosen].click();
    else if (event.key === "ArrowDown") this.choose((this.chosen + 1) % count);
    else if (event.key === "ArrowUp") this.choose((this.chosen + count - 1) % count);
    else return;
    event.preventDefault();
  }
}

for (const opener of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".open-search"))) {
  /** @type {SearchDialog | undefined} */
  let search;
  const open = () => {
    search ??= new SearchDialog(opener);
    search.open();
  };
  opener.hidden = false;
  opener.addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select");
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.defaultPrevented || isTyping) return;
    event.preventDefault();
    open();
  });
}
