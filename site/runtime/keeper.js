// The service worker. The network comes first, so a visitor who is online never sees an old page.
const keeper = /** @type {KeeperScope} */ (/** @type {unknown} */ (self));
const KEPT_ROOT = keeper.registration.scope;
// Several sites may share an origin, and so its caches.
const CACHE_FAMILY = `slitherlink-site ${KEPT_ROOT} `;
const OWN_CACHE = CACHE_FAMILY + OFFLINE_BUILD.version;
const DIGESTS = new Map(Object.entries({ ...OFFLINE_BUILD.ahead, ...OFFLINE_BUILD.runtime, ...OFFLINE_BUILD.parts }));
const DIGEST_HEADER = "X-Build-Digest";
const NETWORK_PATIENCE_MS = 2500;
// After one slow reply, the rest of the page does not wait for each of its own.
const SLOW_SPELL_MS = 30_000;
const FETCHED_AT_ONCE = 4;
let slowUntil = 0;

/**
 * The name under which an address is kept: its path, or all of it for the CDN. Null if it is not ours.
 * @param {string} address
 */
function keptName(address) {
  const [bare] = address.split(/[?#]/);
  if (OFFLINE_BUILD.cdn && bare.startsWith(OFFLINE_BUILD.cdn)) return bare;
  if (!bare.startsWith(KEPT_ROOT)) return null;
  // Hosts serve a folder's index, and some drop ".html".
  const path = bare.slice(KEPT_ROOT.length).replace(/(^|\/)$/, "$1index.html");
  const listed = [path, `${path}.html`].find((each) => DIGESTS.has(each));
  return listed ?? (OFFLINE_BUILD.folders.some((folder) => path.startsWith(folder)) ? path : null);
}

/** @param {string} name */
const keptAddress = (name) => new URL(name, KEPT_ROOT).href;

/** @param {string} name */
const keptCopy = (name, cacheName = OWN_CACHE) => caches.match(keptAddress(name), { cacheName });

/**
 * It is made anew, since a browser refuses a kept page that came by a redirect.
 * @param {string} name
 * @param {Response} response
 */
async function putInCache(name, response) {
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "", [DIGEST_HEADER]: digestFor(name) };
  await (await caches.open(OWN_CACHE)).put(keptAddress(name), new Response(response.body, { headers }));
}

/**
 * The CDN's addresses hold their version. Files that are not listed may change with any build.
 * @param {string} name
 */
function digestFor(name) {
  return DIGESTS.get(name) ?? (URL.canParse(name) ? "fixed" : OFFLINE_BUILD.version);
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_FAMILY) && name !== OWN_CACHE);
}

/**
 * A file that an earlier build had too is not fetched again. One that is `optional` may have gone.
 * @param {string[]} names
 */
async function keepAll(names, { optional = false } = {}) {
  const [waiting, older] = [[...new Set(names)], await olderCaches()];
  /** @param {string} name */
  const keepOne = async (name) => {
    if (await keptCopy(name)) return;
    const copies = await Promise.all(older.map((cacheName) => keptCopy(name, cacheName)));
    const same = copies.find((copy) => copy?.headers.get(DIGEST_HEADER) === digestFor(name));
    const response = same ?? (await fetch(keptAddress(name), { cache: URL.canParse(name) ? "default" : "no-cache" }));
    if (response.ok) return putInCache(name, response);
    if (!optional) throw new Error(`${name} answered with status ${response.status}`);
  };
  const keepNext = async () => {
    for (let name = waiting.shift(); name; name = waiting.shift()) await keepOne(name);
  };
  await Promise.all(Array.from({ length: FETCHED_AT_ONCE }, keepNext));
}

const RUNTIME_NAMES = [
  ...Object.keys(OFFLINE_BUILD.runtime),
  ...OFFLINE_BUILD.cdnFiles.map((file) => OFFLINE_BUILD.cdn + file),
];

// If this fails, the last build stays whole in its own cache, and the next visit tries again.
async function installBuild() {
  await keepAll(Object.keys(OFFLINE_BUILD.ahead));
  for (const older of await olderCaches()) {
    const seen = (await (await caches.open(older)).keys()).flatMap(({ url }) => keptName(url) ?? []);
    if (seen.some((name) => name in OFFLINE_BUILD.runtime)) await keepAll(RUNTIME_NAMES);
    await keepAll(seen, { optional: true });
  }
  await keeper.skipWaiting();
}

async function dropOlderBuilds() {
  for (const older of await olderCaches()) await caches.delete(older);
  await keeper.clients.claim();
}

/**
 * @param {KeeperEvent} event
 * @param {string} name
 */
async function replyTo(event, name) {
  const kept = await keptCopy(name);
  if (kept && (URL.canParse(name) || Date.now() < slowUntil)) return kept;
  const fetching = fetch(event.request);
  if (kept) {
    /** @type {Promise<"slow">} */
    const slow = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, "slow"));
    const fresh = await Promise.race([fetching.catch(() => null), slow]);
    if (fresh === "slow") slowUntil = Date.now() + SLOW_SPELL_MS;
    return fresh && fresh !== "slow" && fresh.status < 500 ? fresh : kept;
  }
  try {
    const fresh = await fetching;
    if (fresh.status === 200) event.waitUntil(putInCache(name, fresh.clone()));
    return fresh;
  } catch {
    const isPage = event.request.mode === "navigate" && name !== OFFLINE_BUILD.notKept;
    return isPage ? Response.redirect(keptAddress(OFFLINE_BUILD.notKept)) : Response.error();
  }
}

keeper.addEventListener("install", (event) => event.waitUntil(installBuild()));
keeper.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
keeper.addEventListener("fetch", (event) => {
  const name = event.request.method === "GET" && keptName(event.request.url);
  if (name) event.respondWith(replyTo(event, name));
});
// A page tells what it fetched, perhaps before this worker was there to see it.
keeper.addEventListener("message", (event) => {
  const names = event.data.flatMap((address) => keptName(address) ?? []);
  const all = names.some((name) => name in OFFLINE_BUILD.runtime) ? [...RUNTIME_NAMES, ...names] : names;
  event.waitUntil(keepAll(all).then(() => event.source.postMessage(event.data)));
});
