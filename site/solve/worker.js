// Runs the Python engine. The first message says where things are; each later one is a question.
const FOLDER = "/engine";
const STEPS = ["Fetching Python", "Starting Python", "Reading the techniques"];

const report = (step, detail = "") => postMessage({ loading: STEPS[step] + detail, done: step / STEPS.length });

// Pyodide waits for ever if its WebAssembly cannot be fetched or started, so both are watched.
function watchStart(fail) {
  const [fetchPlainly, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  let [bytes, shown] = [0, ""];
  const count = async (response) => {
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done; ) {
      bytes += part.value.length;
      const detail = ` (${Math.round(bytes / 1e6)} MB)`;
      if (detail !== shown) report(0, (shown = detail));
    }
  };
  self.fetch = async (address, options) => {
    const response = await fetchPlainly(address, options).catch(() => null);
    if (!response?.ok) {
      fail({ kind: "unreachable", address: String(address), status: response?.status });
      throw new Error(`${address} could not be fetched`);
    }
    count(response.clone()).catch(() => fail({ kind: "unreachable", address: String(address) }));
    return response;
  };
  WebAssembly.instantiateStreaming = async (response, imports) => {
    try {
      const started = await instantiate(response, imports);
      report(1);
      return started;
    } catch (error) {
      fail({ kind: "unstarted", cause: String(error) });
      throw error;
    }
  };
}

async function start({ pyodide, archive, lessons }, fail) {
  report(0);
  watchStart(fail);
  const address = `${pyodide}pyodide.mjs`;
  const loading = import(address).then(
    ({ loadPyodide }) => loadPyodide({ indexURL: pyodide }),
    (error) => {
      fail({ kind: "unreachable", address });
      throw error;
    },
  );
  const [python, packed] = await Promise.all([loading, fetch(archive).then((got) => got.arrayBuffer())]);
  report(2);
  python.unpackArchive(packed, "zip", { extractDir: FOLDER });
  python.runPython(`import sys; sys.path.insert(0, "${FOLDER}")`);
  return python.pyimport("explainer.browser.questions").start_answering(FOLDER, JSON.stringify(lessons));
}

// The last line of a Python error names it.
const causeOf = (error) => String(error?.message ?? error).trim().split("\n").at(-1);

onmessage = async ({ data: settings }) => {
  const fail = (failure) => postMessage({ failure });
  try {
    const answer = await start(settings, fail);
    onmessage = ({ data: question }) => {
      try {
        postMessage({ answer: answer(question) });
      } catch (error) {
        fail({ kind: "crashed", cause: causeOf(error) });
      }
    };
    postMessage({ ready: true });
  } catch (error) {
    fail({ kind: "unstarted", cause: causeOf(error) });
  }
};
