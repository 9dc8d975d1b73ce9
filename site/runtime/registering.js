// Has the browser keep the site, and offer to install it. The root's `data-offline` tells how far that is.

/** @param {URL} root */
function keepForOffline(root) {
  // Added here, since a page that is opened from a file may not fetch them.
  for (const [rel, path] of [
    ["manifest", "manifest.webmanifest"],
    ["apple-touch-icon", "assets/icon-192.png"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href: new URL(path, root) }));
  }
  const workers = navigator.serviceWorker;
  const { dataset } = document.documentElement;
  /** @type {Set<string>[]} */
  const [fetched, pending] = [new Set(), new Set()];
  /** @param {string[]} addresses */
  const keep = async (addresses) => {
    dataset.offline = "keeping";
    for (const address of addresses) {
      fetched.add(address);
      pending.add(address);
    }
    // Offline, or where storage is refused, the page itself works all the same.
    const registration = await workers.register(new URL("keeper.js", root)).catch(() => null);
    registration?.update().catch(() => null);
    (await workers.ready).active?.postMessage(addresses);
  };
  // A new build's worker may have taken over before the old one had kept these.
  workers.oncontrollerchange = () => keep([...fetched]);
  workers.onmessage = ({ data }) => {
    for (const address of data) pending.delete(address);
    if (!pending.size) dataset.offline = "kept";
  };
  addEventListener("sl-fetched", (event) => keep(/** @type {CustomEvent} */ (event).detail));
  // Whoever installs the site expects hints of it, even if they have not asked for one yet.
  addEventListener("appinstalled", () => keep([new URL("solve/engine.zip", root).href]));
  // A page with an engine lets that start first, and is then told by the event above.
  addEventListener("load", () => document.querySelector("[data-engine=loading]") || keep([location.href]));
}

if (location.protocol !== "file:" && navigator.serviceWorker) {
  keepForOffline(new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src));
}
