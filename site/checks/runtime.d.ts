// What the scripts in runtime/ are given by the builder, by Pyodide and by the browser.

/** A package that is fetched when first imported: the site's own files, or Pyodide's packages. */
interface EnginePart {
  title: string;
  files?: string[];
  packages?: string[];
  isOptional?: boolean;
}

/** Addresses are from that of the `page`. The `digest` changes with anything that the worker runs. */
interface WorkerSettings {
  page: string;
  pyodide: string;
  archive: string;
  digest: string;
  parts: Record<string, EnginePart>;
  lessons: Record<string, string>;
}

interface Pyodide {
  FS: { writeFile(path: string, content: string | Uint8Array): void };
  lockfile: { packages: Record<string, { file_name: string }> };
  globals: {
    get(name: "engine"): {
      answer: { callKwargs(question: string, buffers: object): string };
      settle(module: string): void;
    };
  };
  runPython(source: string): void;
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
}

declare const SITECUSTOMIZE: string;

/** Files are by their paths from the site's root, each with its digest. See publish/offline.py. */
declare const OFFLINE_BUILD: {
  version: string;
  ahead: Record<string, string>;
  runtime: Record<string, string>;
  parts: Record<string, string>;
  folders: string[];
  cdn: string;
  cdnFiles: string[];
  notKept: string;
};

/** The service worker's own scope, which the types of a page leave out. */
interface KeeperScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: KeeperEvent) => void): void;
}

interface KeeperEvent {
  request: Request;
  data: string[];
  source: { postMessage(message: unknown): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
