// From an edge to the step that decided it, and from a step to the reason for each fact that it cites.
const MOST_CITED = 6;

/**
 * @param {Spot} one
 * @param {Spot} other
 */
const compareSpots = (one, other) => one[0] - other[0] || one[1] - other[1];

/**
 * Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function made(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A button that reads as a link.
 * @param {string} words
 * @param {() => void} onclick
 */
const wayTo = (words, onclick) => made("button", { type: "button", className: "sl-way", onclick }, words);

// biome-ignore lint/correctness/noUnusedVariables: player.js makes one.
class Reasons {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.box = made("div", { className: "sl-because" });
    const { on, part } = player;
    // A tap may move the page, and the click that follows it would then land on something else.
    on(part("stage"), "touchend", (event) => event.cancelable && event.preventDefault());
    on(part("back"), "click", () => history.back());
    on(part("close"), "click", () => this.close());
    on(player.root, "keydown", (event) => event.key === "Escape" && player.asking && this.close());
  }

  get isShown() {
    return this.box.isConnected;
  }

  /**
   * One of the player's own sentences.
   * @param {number} index
   * @param {number} frame
   * @returns {Sentence}
   */
  sentenceAt(index, frame) {
    const element = this.player.sections[index].querySelectorAll(".sl-beats > li")[frame - 1];
    return { element, first: [index, frame], last: [index, frame] };
  }

  /**
   * The step that decides an edge with a name such as Hr5c3, if one does.
   * @param {string} name
   */
  decidersOf(name) {
    const [, axis, row, col] = name.match(/^([HV])r(\d+)c(\d+)$/) ?? [];
    const key = placeKey(2 * Number(col) - (axis === "H" ? 1 : 2), 2 * Number(row) - (axis === "H" ? 2 : 1));
    const spot = this.player.deciders.get(key);
    return spot && spot[0] > 0 ? [spot] : [];
  }

  /**
   * What is supposed of the edge comes first, while its case is on the board.
   * @param {number} x
   * @param {number} y
   */
  askAbout(x, y) {
    const { index, frame, told, data, deciders } = this.player;
    const supposed = data.passages[index].supposed?.find(
      ([atX, atY, from, to]) => !told?.isWhole && atX === x && atY === y && from <= frame && frame <= to,
    );
    const spot = deciders.get(placeKey(x, y));
    if (supposed) this.follow([index, supposed[2]]);
    else if (!spot) this.say("This walkthrough never decides that edge.");
    else if (spot[0] <= 0) this.say("That edge was marked before the walkthrough began.");
    else if (spot[0] <= (told?.until ?? index)) this.follow(spot);
    else {
      const onward = wayTo(`See move ${spot[0]}`, () => this.follow(spot));
      this.say("That edge is not decided yet. ", onward);
    }
  }

  /** @param {(Node | string)[]} words */
  say(...words) {
    this.player.part("notice").replaceChildren(...words);
  }

  /** @param {Spot} spot */
  follow(spot) {
    const { player } = this;
    if (!player.asking || compareSpots(spot, [player.index, player.frame])) player.trail.leave();
    player.go(...spot, { asking: true });
    this.bringIntoView();
    player.sections[spot[0]].querySelector(".sl-shown")?.querySelector("p")?.focus({ preventScroll: true });
  }

  close() {
    const { player } = this;
    if (player.account?.isOn) player.account.tell();
    else player.go(player.index, 0);
    player.part("next").focus({ preventScroll: true });
  }

  // The board and the sentence under it, or beside it.
  bringIntoView() {
    const { root, part, asking } = this.player;
    if (!asking) return;
    const shown = root.querySelector(".sl-current .sl-shown") ?? part("passages");
    const isLow = shown.getBoundingClientRect().bottom > innerHeight - part("controls").offsetHeight;
    if (isLow || root.getBoundingClientRect().top < 0) root.scrollIntoView();
  }

  hide() {
    this.box.remove();
    this.say();
  }

  /** @param {Sentence | false | 0 | undefined} sentence */
  show(sentence) {
    const { player, box } = this;
    player.part("back").hidden = !player.trail.hasWayBack;
    if (!sentence) return;
    const { element, first, last } = sentence;
    if (!element || !player.data.passages[first[0]].cites) return;
    const cited = this.cited(first, last);
    const nothing = element.matches(".sl-opens") ? "This is only supposed, to see where it leads." : "";
    box.replaceChildren(...(cited.length ? [made("span", {}, "It rests on:"), this.list(cited)] : [nothing]));
    if (compareSpots(first, last)) box.append(wayTo("See it step by step", () => this.follow(first)));
    if (element.matches("li")) element.append(box);
    else element.parentElement?.after(box);
  }

  /**
   * What a run of sentences takes from outside itself.
   * @param {Spot} first
   * @param {Spot} last
   */
  cited(first, last) {
    const { passages, facts } = this.player.data;
    const numbers = passages.slice(first[0], last[0] + 1).flatMap(({ cites = [] }, after) => {
      const index = first[0] + after;
      return cites.slice(index === first[0] ? first[1] - 1 : 0, index === last[0] ? last[1] : undefined).flat();
    });
    return [...new Set(numbers)]
      .map((number) => facts[number])
      .filter(([, index = 0, frame = 0]) => compareSpots([index, frame], first) < 0);
  }

  /**
   * @param {Cited[]} cited
   * @returns {HTMLElement}
   */
  list(cited) {
    const items = cited.map((each) => this.item(each));
    const rest = items.length > MOST_CITED + 1 ? items.splice(MOST_CITED) : [];
    const more = wayTo(`and ${rest.length} more`, () => {
      more.parentElement?.replaceWith(...rest);
      rest[0].querySelector("button")?.focus();
    });
    return made("ul", {}, ...items, ...(rest.length ? [made("li", {}, more)] : []));
  }

  /**
   * The words lead to the step. The button before them unfolds it here, and so grows the proof.
   * @param {Cited} cited
   */
  item([words, index, frame]) {
    if (!index || !frame) return made("li", {}, made("span", {}, words));
    const unfold = made("button", { type: "button", className: "sl-unfold", ariaLabel: `Unfold why ${words}` });
    const item = made(
      "li",
      {},
      unfold,
      wayTo(words, () => this.follow([index, frame])),
    );
    unfold.ariaExpanded = "false";
    unfold.onclick = () => {
      const wasOpen = unfold.ariaExpanded === "true";
      unfold.ariaExpanded = String(!wasOpen);
      if (wasOpen) item.lastChild?.remove();
      else item.append(this.branch([index, frame]));
    };
    return item;
  }

  /** @param {Spot} spot */
  branch(spot) {
    const said =
      this.sentenceAt(...spot)
        .element.querySelector("p")
        ?.cloneNode(true).childNodes ?? [];
    const words = made("div", {}, made("small", {}, `Move ${spot[0]}. `), ...said);
    return made("div", { className: "sl-branch" }, words, this.list(this.cited(spot, spot)));
  }
}
