// Where the reader has been, in the browser's history, so that Back undoes each leap.

// biome-ignore lint/correctness/noUnusedVariables: player.js makes one.
class Trail {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    // Players on one page share the history, and only one that fills the page owns the address.
    this.name = player.names[0];
    this.ownsAddress = player.root.matches(".sl-fill");
    player.on(window, "popstate", () => this.resume());
  }

  /** @returns {Visit | undefined} */
  get visit() {
    return history.state?.slitherlink?.[this.name];
  }

  // Whether Back leads to another place in this player.
  get hasWayBack() {
    return Boolean(this.visit?.leaps);
  }

  // Called before a leap.
  leave() {
    const leaps = this.visit?.leaps ?? 0;
    this.write("replaceState", leaps);
    this.write("pushState", leaps + 1);
  }

  // Called after any move.
  note() {
    if (this.ownsAddress || this.visit) this.write("replaceState", this.visit?.leaps ?? 0);
  }

  /**
   * @param {"pushState" | "replaceState"} method
   * @param {number} leaps
   */
  write(method, leaps) {
    const { index, frame, asking, account, names, reasons, data } = this.player;
    const { puzzleLink: puzzle } = data;
    /** @type {Visit} */
    const visit = { puzzle, index, frame, asking, leaps, chosen: reasons.isShown, place: account?.place };
    const state = { slitherlink: { ...history.state?.slitherlink, [this.name]: visit } };
    const address = `#${names[index]}${asking && frame ? `&step=${frame}` : ""}`;
    try {
      history[method](state, "", this.ownsAddress ? address : undefined);
    } catch {
      // Browsers refuse this in a sandboxed frame, and when it is done very often.
    }
  }

  // Goes where the history says, or an address that names a step or edges. Returns whether it did.
  resume() {
    const { player, visit } = this;
    // A page that is written again may be shorter than the one that was visited.
    if (visit?.puzzle !== player.data.puzzleLink || !this.has(visit.index, visit.frame)) {
      return this.readAddress();
    }
    const { index, frame, asking, chosen, place } = visit;
    if (player.account && place) player.account.place = place;
    if (player.account?.isOn && !asking) player.account.tell(true);
    else player.go(index, frame, { quietly: true, asking, chosen });
    player.reasons.bringIntoView();
    return true;
  }

  /**
   * @param {number} index
   * @param {number} frame
   */
  has(index, frame) {
    return Boolean(this.player.data.passages[index]?.areas[frame]);
  }

  readAddress() {
    const { player } = this;
    const asked = new URLSearchParams(location.hash.slice(1));
    const index = player.names.findIndex((name) => asked.has(name));
    const edges = (this.ownsAddress && asked.get("edge")?.split(",")) || [];
    const [spot] = asked.has("step")
      ? [/** @type {Spot} */ ([index, Number(asked.get("step"))])]
      : edges.flatMap((edge) => player.reasons.decidersOf(edge)).sort(compareSpots);
    if (!spot || !this.has(...spot)) return false;
    if (player.account) player.account.place = { spot, chosen: false };
    player.go(...spot, { quietly: true, asking: true });
    player.reasons.bringIntoView();
    return true;
  }
}
