// Has the worker check a loop.

/** @typedef {{Check: string, Result: string, Text: string}} Verdict */

/** @type {Worker | undefined} */
let worker;
/** @type {{text: string, verdicts: Promise<Verdict[]>, giveUp?: () => void} | undefined} */
let latest;

/**
 * Checks a script, unless it is the last one again. A check that is under way is given up, with an AbortError.
 * @param {string} text
 * @returns {Promise<Verdict[]>} Rejects with the script's error.
 */
export function check(text) {
  if (latest?.text === text) return latest.verdicts;
  latest?.giveUp?.();
  const run = { text, verdicts: /** @type {Promise<Verdict[]>} */ (null), giveUp: () => {} };
  latest = run;
  run.verdicts = new Promise((resolve, reject) => {
    const stop = (/** @type {Error} */ error) => {
      worker.terminate();
      worker = latest = undefined;
      reject(error);
    };
    run.giveUp = () => stop(new DOMException("", "AbortError"));
    if (worker) worker.postMessage(text);
    else worker = new Worker(new URL("learn-worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => stop(new Error("The checks could not be run. Check the connection, and try again."));
    worker.onmessage = ({ data }) => {
      const { ready, verdicts, error } = JSON.parse(data);
      if (ready) return worker.postMessage(text);
      run.giveUp = undefined;
      if (error) reject(new Error(error));
      else resolve(verdicts);
    };
  });
  return run.verdicts;
}
