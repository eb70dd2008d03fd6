// Downloads and starts the one program that runs all of a page's elements.

/** A module has no currentScript, but the first address in a stack is its own. */
export const scriptAddress =
  /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ||
  (new Error().stack?.match(/(?:https?|file):\/\/[^\s)]+?(?=:\d+:\d+)/)?.[0] ?? location.href);

/** Sends "progress" while the program loads, and "crash" if it ends. Each has its words as its detail. */
export const programEvents = new EventTarget();

/** @type {Promise<(view: object) => Function> | undefined} */
let started;

/** @returns {Promise<(view: object) => Function>} The function that attaches the program to an element. */
export function program() {
  started ??= start();
  return started;
}

async function start() {
  if (location.protocol === "file:") throw new Error("dtlab must be opened from a web server, not as a file.");
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream || !document.adoptedStyleSheets) {
    throw new Error("This browser is too old for dtlab, which needs one from 2023 or later.");
  }
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await download(), go.importObject).catch((error) => {
    throw new Error(`dtlab could not start: its download is damaged, or this site forbids WebAssembly. (${error.message})`);
  });
  return new Promise((resolve) => {
    Object.assign(customElements.get("dt-lab"), { started: resolve });
    go.run(instance).then(() => announce("crash", "dtlab has met a bug of its own. Reload the page."));
  });
}

/** The program is packed here, since not every server compresses what it sends. Some unpack it on the way. */
async function download() {
  try {
    const response = await fetch(new URL("dtlab.wasm.gzip", scriptAddress));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const body = await new Response(response.body.pipeThrough(progressOf(response))).blob();
    const [first] = new Uint8Array(await body.slice(0, 1).arrayBuffer());
    const packed = first === 0x1f;
    return await new Response(packed ? body.stream().pipeThrough(new DecompressionStream("gzip")) : body).arrayBuffer();
  } catch (error) {
    throw new Error(`dtlab could not be downloaded whole. Check the connection, and reload the page. (${error.message})`);
  }
}

/** @param {Response} response */
function progressOf(response) {
  const total = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
  let received = 0;
  return new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      const amount = total ? `${Math.min(100, Math.floor((100 * received) / total))}%` : `${(received / 1e6).toFixed(1)} MB`;
      announce("progress", `Loading… ${amount}`);
      stream.enqueue(chunk);
    },
  });
}

/**
 * @param {string} type
 * @param {string} detail
 */
function announce(type, detail) {
  programEvents.dispatchEvent(new CustomEvent(type, { detail }));
}
