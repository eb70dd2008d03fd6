// Defines <dt-lab>, and loads the one program that runs all of them.
(() => {
  "use strict";
  const script = document.currentScript.src;

  const template = `
    <style>
      :host { display: block; position: relative; aspect-ratio: 16 / 9; max-height: 100vh; overflow: hidden;
              background: #0a0d15; color: #eef1f8; font: 16px/1.45 system-ui, sans-serif; }
      @media (max-width: 600px) { :host { aspect-ratio: 4 / 5; max-height: 80vh; } }
      :host([page]) { position: fixed; inset: 0; aspect-ratio: auto; max-height: none; }
      :host([hidden]), [hidden], .status:empty { display: none; }
      :host(:focus-within:not([page])) { outline: 2px solid #4db5ff; outline-offset: 2px; }
      canvas { position: absolute; width: 100%; height: 100%; outline: none; -webkit-tap-highlight-color: transparent;
               user-select: none; -webkit-user-select: none; }
      canvas:focus, :host([page]) canvas { touch-action: none; }
      .status { position: absolute; inset: 0; display: grid; place-items: center; margin: 0; padding: 2em; text-align: center; background: #0a0d15; }
      section { position: absolute; top: 8px; box-sizing: border-box; max-height: calc(100% - 16px); padding: 0 16px; overflow: auto;
                border: 2px solid #66708f; border-radius: 12px; background: #161b2a; overflow-wrap: anywhere; }
      .problems { left: 8px; max-width: min(44em, 100% - 16px); border-color: #ff7a6b; }
      .problems ul { margin: 12px 0; padding-left: 1.1em; }
      .diagnosis { right: 8px; width: min(36em, 100% - 16px); }
      button { position: sticky; top: 0; float: right; width: 44px; height: 44px; margin-right: -14px; border: 0; background: none; color: inherit;
               font-size: 24px; cursor: pointer; }
      h2 { margin: 12px 0; font-size: 1.15em; }
      .problems h2 { color: #ff7a6b; }
      code, pre { display: block; padding: 8px 10px; border-radius: 6px; background: #0a0d15; font-size: 13px; overflow: auto; }
      summary { padding: 11px 0; cursor: pointer; }
      .spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    </style>
    <canvas tabindex="0" role="application" aria-labelledby="title" aria-describedby="caption"></canvas>
    <div class="spoken"><p id="title">dtlab</p><p id="caption"></p><p id="control" aria-live="polite"></p></div>
    <p class="status" role="status">Loading…</p>
    <section class="problems" role="alert" hidden><button aria-label="Close">×</button><h2>Left out</h2><ul></ul></section>
    <section class="diagnosis" role="status" hidden><button aria-label="Close">×</button>
      <div class="findings"></div><details><summary>All figures</summary><pre></pre></details></section>
    <input type="file" multiple hidden>`;

  /** @type {Set<DtLab>} Those that show the download's progress. */
  const waiting = new Set();
  /** @type {Promise<Function> | undefined} Gives the program's function that attaches it to an element. */
  let program;

  /** The program is packed here, since not every server compresses what it sends. */
  async function download() {
    const response = await fetch(new URL("dtlab.wasm.gzip", script));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const total = Number(response.headers.get("Content-Length"));
    let received = 0;
    const progress = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        const amount = total ? `${Math.min(100, Math.floor((100 * received) / total))}%` : `${(received / 1e6).toFixed(1)} MB`;
        for (const element of waiting) element.shadowRoot.querySelector(".status").textContent = `Loading… ${amount}`;
        stream.enqueue(chunk);
      },
    });
    const unpacked = response.body.pipeThrough(progress).pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  }

  async function start() {
    const go = new Go();
    const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
    return new Promise((resolve) => {
      DtLab.started = resolve;
      go.run(instance).then(() => {
        for (const element of document.querySelectorAll("dt-lab")) element.fail("dtlab has met a bug of its own. Reload the page.");
      });
    });
  }

  /** A promise, with the functions that settle it. */
  function deferred() {
    const settle = {};
    settle.promise = new Promise((resolve, reject) => Object.assign(settle, { resolve, reject }));
    return settle;
  }

  class DtLab extends HTMLElement {
    #ready = deferred();
    #attached = deferred();
    #connected = false;

    constructor() {
      super();
      this.attachShadow({ mode: "open" }).innerHTML = template;
      for (const button of this.shadowRoot.querySelectorAll("button")) button.onclick = () => (button.parentElement.hidden = true);
      this.addEventListener("ready", () => this.#ready.resolve());
      // A failure is on the page already, so it is no error if nobody waits for these.
      for (const { promise } of [this.#ready, this.#attached]) promise.catch(() => {});
    }

    async connectedCallback() {
      if (this.#connected) return;
      this.#connected = true;
      waiting.add(this);
      try {
        const attach = await (program ??= start());
        this.#attached.resolve(attach(this, new URL("index.html", script).href));
      } catch (error) {
        this.#attached.reject(error);
        this.fail(location.protocol === "file:" ? "dtlab must be opened from a web server, not as a file." : `dtlab could not be loaded: ${error.message}`);
      }
      waiting.delete(this);
    }

    /** @returns {Promise<void>} Resolves after the first picture, which asking for it draws even out of view. */
    get ready() {
      this.#attached.promise.then((lab) => lab.draw(), () => {});
      return this.#ready.promise;
    }

    /** @returns {Promise<object>} What `dtlab measure --format json` prints for the settings on show. */
    async measure() {
      const result = deferred();
      (await this.#attached.promise).measure(result);
      return result.promise;
    }

    /** @param {string} message Shown in place of the scene. */
    fail(message) {
      this.shadowRoot.querySelector(".status").textContent = message;
      this.#ready.reject(new Error(message));
    }

    /** @param {string} text For the clipboard, which a page without HTTPS cannot reach. */
    async copy(text) {
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        prompt("Copy this:", text);
      }
    }
  }

  if (!customElements.get("dt-lab")) customElements.define("dt-lab", DtLab);
})();
