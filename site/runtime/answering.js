// The worker. The first message says where things are; each later one is a question.

/**
 * @param {string} kind
 * @param {unknown} error
 */
function reportFailure(kind, error) {
  // The last line of a Python error names it.
  const cause = (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1);
  postMessage({ failure: error instanceof WorkerFailure ? error.failure : { kind, cause } });
}

self.onmessage = ({ data: settings }) => {
  const python = new PythonEngine(settings);
  reportStep(0);
  watchDownloads((error) => reportFailure("unstarted", error));
  self.onmessage = ({ data: question }) =>
    python.answer(question).then(
      (answer) => postMessage({ answer }),
      (error) => reportFailure("crashed", error),
    );
  python.start().then(
    (ready) => postMessage({ ready }),
    (error) => reportFailure("unstarted", error),
  );
};
