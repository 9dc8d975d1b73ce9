// Python's memory as it is once the engine has started, kept so that a later start skips that work.
const WASM_PAGE_BYTES = 65536;

/** It is only ever a short cut, so a browser that keeps nothing merely starts afresh. */
// biome-ignore lint/correctness/noUnusedVariables: python.js makes one.
class KeptMemory {
  /** @param {WorkerSettings} settings */
  constructor({ page, digest }) {
    const root = new URL(".", page).href;
    this.cacheName = `slitherlink-memory ${root}`;
    this.key = `${root}memory-${digest}`;
  }

  async read() {
    try {
      return await (await caches.match(this.key, { cacheName: this.cacheName }))?.arrayBuffer();
    } catch {
      return undefined;
    }
  }

  /**
   * Resolves to nothing if the memory is damaged.
   * @param {(options: object) => Promise<Pyodide>} load
   * @param {ArrayBuffer} snapshot
   */
  async restore(load, snapshot) {
    const instantiate = WebAssembly.instantiateStreaming;
    // Pyodide does not itself make room for a snapshot that has outgrown its first memory.
    WebAssembly.instantiateStreaming = async (response, imports) => {
      const started = await instantiate(response, imports);
      const memory = /** @type {WebAssembly.Memory} */ (started.instance.exports.memory);
      memory.grow(Math.max(0, Math.floor((snapshot.byteLength - memory.buffer.byteLength) / WASM_PAGE_BYTES)));
      return started;
    };
    try {
      return await load({ _loadSnapshot: snapshot });
    } catch (error) {
      console.info(`The solver starts afresh: ${error}`);
      return undefined;
    } finally {
      WebAssembly.instantiateStreaming = instantiate;
    }
  }

  /** @param {() => Uint8Array<ArrayBuffer>} snapshot */
  async replace(snapshot) {
    try {
      // Taken at once, so that it holds nothing of any question.
      const response = new Response(new Blob([snapshot()]));
      await caches.delete(this.cacheName);
      await (await caches.open(this.cacheName)).put(this.key, response);
    } catch (error) {
      console.info(`The solver's start was not kept: ${error}`);
    }
  }
}
