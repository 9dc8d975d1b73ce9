// The worker's downloads, and how it tells the page of them.

/** What the page is told when the worker cannot go on. Its `kind` chooses the words. */
class WorkerFailure extends Error {
  /** @param {{ kind: string, [detail: string]: unknown }} failure */
  constructor(failure) {
    super(failure.kind);
    this.failure = failure;
  }
}

const START_STEPS = ["Fetching Python", "Starting Python", "Reading the techniques"];
const fetchPlainly = fetch;

/** @param {number} step */
function reportStep(step, detail = "") {
  postMessage({ loading: START_STEPS[step] + detail, done: step / START_STEPS.length });
}

/**
 * @param {RequestInfo | URL} address
 * @param {RequestInit} [options]
 */
async function fetchOrFail(address, options) {
  const response = await fetchPlainly(address, options).catch(() => null);
  if (response?.ok) return response;
  throw new WorkerFailure({ kind: "unreachable", address: String(address), status: response?.status });
}

/** @param {string} address */
// biome-ignore lint/correctness/noUnusedVariables: python.js calls it.
async function bytesAt(address) {
  const body = await (await fetchOrFail(address)).arrayBuffer().catch(() => {
    throw new WorkerFailure({ kind: "unreachable", address });
  });
  return new Uint8Array(body);
}

/**
 * Pyodide waits for ever if its WebAssembly cannot be fetched or started, so both are watched.
 * @param {(error: unknown) => void} fail
 */
// biome-ignore lint/correctness/noUnusedVariables: answering.js calls it.
function watchDownloads(fail) {
  const instantiate = WebAssembly.instantiateStreaming;
  let [bytes, shown, isFetching] = [0, "", true];
  /** @param {Response} response */
  const count = async (response) => {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      bytes += part.value.length;
      const detail = ` (${Math.round(bytes / 1e6)} MB)`;
      if (isFetching && detail !== shown) reportStep(0, detail);
      shown = detail;
    }
  };
  self.fetch = async (address, options) => {
    try {
      const response = await fetchOrFail(address, options);
      count(response.clone()).catch(() => fail(new WorkerFailure({ kind: "unreachable", address: String(address) })));
      return response;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
  WebAssembly.instantiateStreaming = async (response, imports) => {
    try {
      const started = await instantiate(response, imports);
      isFetching = false;
      reportStep(1);
      return started;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}
