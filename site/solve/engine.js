// The worker, seen from the page: one question at a time, with progress and a way to cancel.
const byId = (name) => document.getElementById(`solve-${name}`);
// Quick answers come before the progress bar would, so that it does not flicker.
const PATIENCE_MS = 250;
// Well over the time that a fresh start takes.
const LONGEST_WAIT_MS = 3000;

const STILL_USABLE = "You can still play, and type clues.";
const FAILURES = {
  file: () =>
    "The solver cannot start, because this page was opened from a file and browsers do not let " +
    'such a page run it. Run "explainer site --serve" and open the address that it prints.',
  unreachable: ({ address, status }) =>
    status
      ? `The solver could not be loaded: ${address} answered with status ${status}. Try again later, or tell the site's owner.`
      : `The solver could not be fetched from ${new URL(address).host}. You may be offline, or it may be blocked: ` +
        'check your connection and try again. A site built with "explainer site --pyodide DIR" needs no other host.',
  unstarted: ({ cause }) => `The solver could not start (${cause}). It needs a recent browser, with WebAssembly allowed.`,
  crashed: ({ cause }) => `The solver failed (${cause}). Your position is kept in this page's address.`,
  absent: ({ title }) =>
    `That needs ${title}, which this site was built without. Its owner can add it with "make pyodide".`,
  cancelled: () => "Loading the solver was cancelled.",
};

const showState = (state) => (document.querySelector(".solve").dataset.engine = state);
// For the script that keeps the site for use offline, which waits until no answer does.
const announceFetched = (addresses) => dispatchEvent(new CustomEvent("sl-fetched", { detail: addresses }));

class Engine {
  constructor(settings) {
    this.settings = settings;
    this.waiting = [];
    byId("status").querySelector("button").onclick = () => this.cancel();
    byId("failure").querySelector("button").onclick = () => this.start();
    this.start();
  }

  start() {
    byId("failure").hidden = true;
    if (location.protocol === "file:") return this.fail({ kind: "file" });
    const { worker } = this.settings;
    const whole = (address) => new URL(address, location.href).href;
    showState("loading");
    this.fetched = [whole(worker)];
    this.worker = new Worker(worker, { type: "module" });
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = () => this.fail({ kind: "unreachable", address: whole(worker) });
    this.worker.postMessage({ ...this.settings, page: location.href });
    this.hear({ loading: "Loading the solver", done: 0 });
  }

  // Resolves to the answer, or to null if there will be none. `doing` names the work meanwhile.
  // A question that is no longer `wanted` when its turn comes is not asked.
  // A value of the question that is a typed array reaches Python as bytes.
  ask(question, doing, wanted = () => true) {
    return new Promise((resolve) => {
      this.waiting.push({ question, doing, wanted, resolve });
      const { asked } = this;
      if (asked) setTimeout(() => this.asked === asked && this.dropIfStale(), LONGEST_WAIT_MS);
      else if (this.worker) this.next();
      else this.start();
    });
  }

  // Long work holds up the queue only while it is wanted, and never holds up another puzzle.
  dropIfStale() {
    if (this.asked.wanted() && !this.waiting.some(({ question }) => question.ask === "read")) return;
    const waiting = this.waiting.splice(0);
    this.cancel();
    this.waiting = waiting;
  }

  hear({ loading, done, fetching, fetched, ready, answer, failure }) {
    if (failure) return this.fail(failure);
    if (loading) return this.isReady || this.show(`${loading}…`, done);
    if (fetching) return this.show(`${fetching}…`);
    if (fetched) {
      this.fetched.push(...fetched);
      return this.show(`${this.asked.doing}…`);
    }
    if (ready) document.querySelector(".solve").dataset.start = ready;
    if (ready) this.isReady = true;
    else this.asked.resolve(JSON.parse(answer));
    this.asked = null;
    this.next();
  }

  next() {
    if (!this.isReady || this.asked) return;
    this.show(null);
    while (this.waiting.length && !this.waiting[0].wanted()) this.waiting.shift().resolve(null);
    const asked = (this.asked = this.waiting.shift());
    showState(asked ? "busy" : "ready");
    if (!asked) return this.fetched.length && announceFetched(this.fetched.splice(0));
    this.worker.postMessage(asked.question);
    this.timer = setTimeout(() => this.show(`${asked.doing}…`), PATIENCE_MS);
  }

  show(text, done) {
    clearTimeout(this.timer);
    const [words, bar] = byId("status").children;
    byId("status").hidden = !text;
    words.textContent = text;
    if (done === undefined) bar.removeAttribute("value");
    else bar.value = done + 0.1;
  }

  // Python cannot be interrupted without headers that a static host does not send.
  stop() {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    for (const each of [this.asked, ...this.waiting]) each?.resolve(null);
    Object.assign(this, { worker: null, isReady: false, asked: null, waiting: [] });
    showState("stopped");
    this.show(null);
  }

  cancel() {
    if (!this.isReady) return this.fail({ kind: "cancelled" });
    this.stop();
    this.start();
  }

  fail(failure) {
    this.stop();
    announceFetched([]);
    const [words, again] = byId("failure").children;
    byId("failure").hidden = false;
    words.textContent = `${FAILURES[failure.kind](failure)} ${STILL_USABLE}`;
    again.hidden = failure.kind === "file";
  }
}
