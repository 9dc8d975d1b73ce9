// The Python engine, inside Pyodide.
const ENGINE_FOLDER = "/engine";
const NEEDS_A_PART = '{"needs": ';

// biome-ignore lint/correctness/noUnusedVariables: answering.js makes one.
class PythonEngine {
  /** @param {WorkerSettings} settings */
  constructor(settings) {
    this.settings = settings;
    this.kept = new KeptMemory(settings);
    /** @type {Pyodide} */
    this.python = /** @type {never} */ (null);
  }

  /** @param {string} address */
  whole(address) {
    return new URL(address, this.settings.page).href;
  }

  /** Resolves to the way in which it started. */
  async start() {
    const { pyodide, archive, parts, lessons } = this.settings;
    const address = this.whole(`${pyodide}pyodide.mjs`);
    const fetching = bytesAt(this.whole(archive));
    const importing = import(address).catch(() => {
      throw new WorkerFailure({ kind: "unreachable", address });
    });
    const starting = Promise.all([importing, this.kept.read()]).then(([{ loadPyodide }, memory]) =>
      this.boot(loadPyodide, memory),
    );
    const [isRestored, packed] = await Promise.all([starting, fetching]);
    reportStep(2);
    this.unpack(packed);
    if (isRestored) {
      this.python.runPython("import random; random.seed()");
      return "restored";
    }
    // As source, since a snapshot cannot hold anything of JavaScript's.
    this.python.runPython(`
      import sys
      sys.path.insert(0, "${ENGINE_FOLDER}")
      from explainer.browser.parts import started
      engine = started("${ENGINE_FOLDER}", ${JSON.stringify(JSON.stringify({ lessons, parts }))})
    `);
    this.kept.replace(() => this.python.makeMemorySnapshot());
    return "afresh";
  }

  /**
   * Resolves to whether the memory could be restored.
   * @param {(options: object) => Promise<Pyodide>} loadPyodide
   * @param {ArrayBuffer} [memory]
   */
  async boot(loadPyodide, memory) {
    /** @param {object} options */
    const load = (options) => loadPyodide({ indexURL: this.whole(this.settings.pyodide), ...options });
    const restored = memory && (await this.kept.restore(load, memory));
    /** @type {(files: Pyodide["FS"], folders: { sitePackages: string }) => void} */
    const fsInit = (files, { sitePackages }) => files.writeFile(`${sitePackages}/sitecustomize.py`, SITECUSTOMIZE);
    this.python = restored || (await load({ fsInit, _makeSnapshot: true }));
    return Boolean(restored);
  }

  /** @param {Uint8Array} zip */
  unpack(zip) {
    this.python.FS.writeFile("/tmp/fetched.zip", zip);
    this.python.runPython(`
      import os, zipfile
      with zipfile.ZipFile("/tmp/fetched.zip") as fetched:
          fetched.extractall("${ENGINE_FOLDER}")
      os.remove("/tmp/fetched.zip")
    `);
  }

  /**
   * Resolves to JSON. Values that are typed arrays reach Python as bytes.
   * @param {Record<string, unknown>} question
   * @returns {Promise<string>}
   */
  async answer(question) {
    const text = JSON.stringify(question, (_, value) => (ArrayBuffer.isView(value) ? undefined : value));
    const buffers = Object.fromEntries(Object.entries(question).filter(([, value]) => ArrayBuffer.isView(value)));
    const engine = this.python.globals.get("engine");
    for (;;) {
      const answer = engine.answer.callKwargs(text, buffers);
      if (!answer.startsWith(NEEDS_A_PART)) return answer;
      const { needs } = JSON.parse(answer);
      await this.install(needs);
      engine.settle(needs);
    }
  }

  /**
   * The answer is given without a part that is optional, if that cannot be had.
   * @param {string} module
   */
  async install(module) {
    const { title, files, packages = [], isOptional } = this.settings.parts[module];
    const listed = this.python.lockfile.packages;
    const paths = files ?? packages.map((name) => this.settings.pyodide + listed[name].file_name);
    const addresses = paths.map((path) => this.whole(path));
    try {
      if (!addresses.length) throw new WorkerFailure({ kind: "absent", title });
      postMessage({ fetching: `Fetching ${title}` });
      for (const zip of await Promise.all(addresses.map(bytesAt))) this.unpack(zip);
      postMessage({ fetched: addresses });
    } catch (error) {
      if (!isOptional || !(error instanceof WorkerFailure)) throw error;
      postMessage({ fetched: [] });
    }
  }
}
