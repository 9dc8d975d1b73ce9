// The account at the chosen level. Its paragraphs and sentences choose what the player's board shows.
const EVERY_STEP = "steps";
// An index past every move, at which all the marks that a view is given are old.
const AFTER_ALL = Number.MAX_SAFE_INTEGER;

/** @param {string | undefined} text */
const spotOf = (text = "") => /** @type {Spot} */ (text.split(".").map(Number));

/**
 * @param {Element} within
 * @param {string} selector
 */
const allIn = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {HTMLElement} paragraph */
const sentencesIn = (paragraph) => allIn(paragraph, "[data-at]");

/**
 * The last frame of a view shows it whole.
 * @param {Drawn} view
 * @param {string | undefined} named
 */
const frameOf = (view, named) => (named ? Number(named) : view.areas.length - 1);

// biome-ignore lint/correctness/noUnusedVariables: player.js makes one.
class Account {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    /**
     * It is a step and not a paragraph, so it outlives a change of level.
     * @type {Place}
     */
    this.place = { spot: [0, 0], chosen: false };
    /** @type {HTMLElement[]} */
    this.paragraphs = [];
    const { on, part } = player;
    on(part("levels"), "change", () => this.changeLevel());
    on(part("accounts"), "click", (event) => getSelection()?.isCollapsed && this.choose(event.target));
    on(part("accounts"), "keydown", (event) => {
      if (!["Enter", " "].includes(event.key) || !event.target.matches("[role=button]")) return;
      event.preventDefault();
      this.choose(event.target);
    });
    this.readLevel();
  }

  get isOn() {
    return this.paragraphs.length > 0;
  }

  readLevel() {
    const { root, part } = this.player;
    const level = part("levels").querySelector("input:checked")?.getAttribute("value");
    root.classList.toggle("sl-telling", level !== EVERY_STEP);
    this.paragraphs = allIn(root, `.sl-account[data-level="${level}"] .sl-told`);
  }

  changeLevel() {
    const { player } = this;
    const { index, frame, asking, reasons } = player;
    if (!this.isOn) this.place = { spot: this.firstSpot(index, frame), chosen: reasons.isShown };
    this.readLevel();
    if (this.isOn && !asking) return this.tell();
    const shown = this.place.chosen || asking || index === player.last ? frame : 0;
    player.go(index, shown, { asking, chosen: this.place.chosen });
  }

  /**
   * A whole move goes by its first sentence.
   * @param {number} index
   * @param {number} frame
   * @returns {Spot}
   */
  firstSpot(index, frame) {
    return [index, frame || (this.player.data.passages[index].cites ? 1 : 0)];
  }

  /**
   * The last of these that starts by this spot.
   * @param {HTMLElement[]} elements
   * @param {Spot} spot
   */
  reached(elements, spot) {
    return elements.findLast((each) => compareSpots(spotOf(each.dataset.at), spot) <= 0);
  }

  get paragraph() {
    return this.reached(this.paragraphs, this.place.spot) ?? this.paragraphs[0];
  }

  get sentence() {
    const { spot, chosen, number = -1 } = this.place;
    const sentences = chosen ? sentencesIn(this.paragraph) : [];
    // Two sentences may begin at one step, or tell their steps in another order.
    if (sentences[number]?.dataset.at === spot.join(".")) return sentences[number];
    return this.reached(
      sentences.filter((each) => !each.matches(".sl-picture")),
      spot,
    );
  }

  /** @returns {[number, number]} */
  progress() {
    const { paragraphs, player } = this;
    const asked = player.asking && this.reached(paragraphs, this.firstSpot(player.index, player.frame));
    return [paragraphs.indexOf(asked || this.paragraph), paragraphs.length - 1];
  }

  /**
   * A move that no paragraph begins with is shown by itself.
   * @param {number} index
   * @param {number} frame
   * @param {boolean} quietly
   */
  open(index, frame, quietly) {
    this.place = { spot: this.firstSpot(index, frame), chosen: false };
    const isWhole = !frame || frame === this.player.data.passages[index].stops[0];
    if (isWhole && spotOf(this.paragraph.dataset.at)[0] === index) this.tell(quietly);
    else this.player.go(index, frame, { quietly, asking: true });
  }

  /**
   * @param {HTMLElement} element
   * @param {boolean} [isPlayed] by Next, which leaves the premises folded
   */
  goTo(element, isPlayed = false) {
    const number = sentencesIn(element.closest(".sl-told") ?? element).indexOf(element);
    this.place = { spot: spotOf(element.dataset.at), chosen: number >= 0, number, isPlayed };
    this.tell();
  }

  /** @param {number} number */
  slide(number) {
    this.goTo(this.paragraphs[number]);
  }

  /**
   * A second choice of a sentence goes back to its paragraph.
   * @param {Element} target
   */
  choose(target) {
    if (target.closest(".sl-because, a, button") || !target.isConnected) return;
    const element = target.closest("[data-at]") ?? target.closest(".sl-chapter")?.querySelector(".sl-told");
    if (element instanceof HTMLElement) this.goTo(element === this.sentence ? this.paragraph : element);
    this.player.comeIntoSight();
  }

  /**
   * What Next goes through. A what-if is played a sentence at a time, and then shown whole.
   * @param {HTMLElement} paragraph
   */
  stopsOf(paragraph) {
    if (!("played" in paragraph.dataset)) return [paragraph];
    const sentences = sentencesIn(paragraph);
    return [...sentences.slice(0, sentences.findLastIndex((each) => each.matches(".sl-if")) + 1), paragraph];
  }

  /**
   * @param {number} by
   * @param {boolean} wholeParagraphs
   */
  step(by, wholeParagraphs) {
    const { player } = this;
    if (player.asking) this.place = { spot: this.firstSpot(player.index, player.frame), chosen: false };
    const { paragraph, paragraphs, sentence } = this;
    const stops = wholeParagraphs ? [paragraph] : this.stopsOf(paragraph);
    const here = stops.indexOf(sentence && stops.includes(sentence) ? sentence : paragraph);
    const next = paragraphs[paragraphs.indexOf(paragraph) + by];
    const goal = stops[here + by] ?? (next && (by > 0 && !wholeParagraphs ? this.stopsOf(next)[0] : next));
    if (!goal) return;
    this.goTo(goal, true);
    player.comeIntoSight();
  }

  /**
   * The data of a player that has only this view.
   * @param {string} number
   * @returns {PlayerData}
   */
  dataOf(number) {
    const { data } = this.player;
    const view = data.views[Number(number)];
    return { ...data, marks: data.marks.slice(0, view.marks), passages: Object.assign([], { [AFTER_ALL]: view }) };
  }

  tell(quietly = false) {
    const { player, paragraph, sentence } = this;
    const { at, to = at, view, frame } = (sentence ?? paragraph).dataset;
    const [first, last] = [spotOf(at), spotOf(to)];
    const position = view ? new Position(this.dataOf(view), AFTER_ALL) : null;
    const until = sentence ? last[0] : Number(paragraph.dataset.until ?? first[0]);
    const isMove = "until" in paragraph.dataset;
    const stops = this.stopsOf(paragraph);
    const stop = stops.length > 1 ? stops.indexOf(sentence ?? paragraph) : -1;
    const moves = until > first[0] ? `Moves <b>${first[0]}–${until}</b>` : `Move <b>${first[0]}</b>`;
    const chapter = paragraph.closest(".sl-chapter");

    player.reasons.hide();
    this.mark(paragraph, sentence, stop >= 0 && Boolean(sentence));
    /** @type {Told} */
    const told = {
      picture: [position, position ? frameOf(position.passage, frame) : last[1]],
      title: chapter?.querySelector(".sl-title")?.textContent ?? "",
      words: (sentence ?? paragraph.querySelector(".sl-words"))?.textContent ?? "",
      count: isMove ? `${moves} of ${player.last - 1}${stop < 0 ? "" : ` · ${stop + 1}/${stops.length}`}` : undefined,
      sentence: sentence && !frame && !this.place.isPlayed ? { element: sentence, first, last } : undefined,
      until,
      isWhole: !sentence,
    };
    player.go(...(sentence ? last : first), { quietly, told });
    this.addLinks(paragraph, first);

    const isHead = !sentence && chapter?.querySelector(".sl-told") === paragraph;
    const box = player.part("accounts");
    reveal(sentence ?? paragraph, box, isHead ? 48 : 16);
    if (player.reasons.isShown) reveal(player.reasons.box, box, 16);
  }

  /**
   * @param {HTMLElement} paragraph
   * @param {HTMLElement | undefined} sentence
   * @param {boolean} isPlaying
   */
  mark(paragraph, sentence, isPlaying) {
    for (const old of allIn(this.player.part("accounts"), ".sl-here")) {
      old.classList.remove("sl-here", "sl-playing");
      if (old.matches(".sl-told") && old !== paragraph) this.markSentences(old, undefined, false);
    }
    paragraph.classList.add("sl-here");
    paragraph.closest(".sl-chapter")?.classList.add("sl-here");
    paragraph.classList.toggle("sl-playing", isPlaying);
    this.markSentences(paragraph, sentence, isPlaying);
  }

  /**
   * Only those of the current paragraph are stops for Tab.
   * @param {HTMLElement} paragraph
   * @param {HTMLElement | undefined} shown
   * @param {boolean} isPlaying
   */
  markSentences(paragraph, shown, isPlaying) {
    const sentences = sentencesIn(paragraph);
    const number = shown ? sentences.indexOf(shown) : -1;
    const opener = sentences.findLast((each, at) => at < number && each.matches(".sl-opens"));
    sentences.forEach((each, at) => {
      each.classList.toggle("sl-shown", each === shown);
      each.classList.toggle("sl-ahead", isPlaying && at > number);
      each.classList.toggle("sl-open-case", each === opener);
      const tabindex = paragraph.matches(".sl-here") ? 0 : -1;
      setAttributes(each.querySelector("p") ?? each, { role: "button", tabindex, "aria-pressed": each === shown });
    });
  }

  /**
   * Those of its first move, save that a run of moves is no one technique.
   * @param {HTMLElement} paragraph
   * @param {Spot} first
   */
  addLinks(paragraph, first) {
    const { player } = this;
    player.part("accounts").querySelector(".sl-links")?.remove();
    const wanted = paragraph.matches(".sl-argued") ? "a" : "a:is([data-url], .sl-position)";
    const copies = allIn(player.sections[player.index], `.sl-links ${wanted}`).map((each) => each.cloneNode(true));
    const links = made("p", { className: "sl-links" }, ...copies);
    if ("until" in paragraph.dataset) links.prepend(wayTo("Step by step", () => player.reasons.follow(first)));
    paragraph.querySelector(".sl-words")?.append(links);
  }

  // Returns what undoes it.
  prepareForPrint() {
    const { board } = this.player;
    const copyOf = boardCopier(board);
    const added = this.paragraphs
      .filter((paragraph) => "pictured" in paragraph.dataset)
      .flatMap((paragraph) => [paragraph, ...allIn(paragraph, ".sl-picture")])
      .map((element) => {
        const { at, view, frame } = element.dataset;
        const data = view ? this.dataOf(view) : null;
        const still = data
          ? stillOf({ ...board, data }, copyOf, AFTER_ALL, frameOf(data.passages[AFTER_ALL], frame), true)
          : stillOf(board, copyOf, ...spotOf(at), false);
        return element.insertBefore(made("div", { className: "sl-stills" }, still), frame ? null : element.firstChild);
      });
    return () => {
      for (const stills of added) stills.remove();
    };
  }
}
