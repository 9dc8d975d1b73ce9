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

async function start({ page, pyodide, archive, parts = {}, lessons }, fail) {
  report(0);
  const fetchPlainly = fetch;
  const whole = (address) => new URL(address, page).href;
  watchStart(fail);
  const address = whole(`${pyodide}pyodide.mjs`);
  const loading = import(address).then(
    ({ loadPyodide }) => loadPyodide({ indexURL: whole(pyodide) }),
    (error) => {
      fail({ kind: "unreachable", address });
      throw error;
    },
  );
  const [python, packed] = await Promise.all([loading, fetch(whole(archive)).then((got) => got.arrayBuffer())]);
  report(2);
  python.unpackArchive(packed, "zip", { extractDir: FOLDER });
  python.runPython(`import sys; sys.path.insert(0, "${FOLDER}")`);
  const answer = python.pyimport("explainer.browser.questions").start_answering(FOLDER, JSON.stringify(lessons));
  const engine = python.pyimport("explainer.browser.parts").Parts(answer, Object.keys(parts));
  const bytes = python.runPython("lambda buffer: buffer.to_bytes()");

  async function install(module) {
    const { title, files, packages } = parts[module];
    postMessage({ fetching: `Fetching ${title}` });
    for (const file of files ?? packages.map((name) => pyodide + python.lockfile.packages[name].file_name)) {
      const response = await (module === "pysat" ? fetchPlainly : fetch)(whole(file)).catch(() => null);
      if (response?.ok) python.unpackArchive(await response.arrayBuffer(), "zip", { extractDir: FOLDER });
    }
    engine.settle(module);
  }

  return async (question) => {
    const buffers = Object.entries(question).filter(([, value]) => ArrayBuffer.isView(value));
    const text = JSON.stringify(question, (_, value) => (ArrayBuffer.isView(value) ? undefined : value));
    const named = Object.fromEntries(buffers.map(([name, value]) => [name, bytes(value)]));
    for (;;) {
      const answer = engine.answer.callKwargs(text, named);
      if (!answer.startsWith('{"needs": ')) return answer;
      await install(JSON.parse(answer).needs);
    }
  };
}

// The last line of a Python error names it.
const causeOf = (error) => String(error?.message ?? error).trim().split("\n").at(-1);

onmessage = async ({ data: settings }) => {
  const fail = (failure) => postMessage({ failure });
  try {
    const answer = await start(settings, fail);
    onmessage = async ({ data: question }) => {
      try {
        postMessage({ answer: await answer(question) });
      } catch (error) {
        fail({ kind: "crashed", cause: causeOf(error) });
      }
    };
    postMessage({ ready: true });
  } catch (error) {
    fail({ kind: "unstarted", cause: causeOf(error) });
  }
};
