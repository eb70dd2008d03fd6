// Defines <dt-lab>.
import { tieControls } from "./bindings.js";
import { View } from "./view.js";

/** @type {CSSStyleSheet | undefined} A sheet that is adopted works under a policy that forbids inline styles. */
let sheet;

class DtLab extends HTMLElement {
  /** @type {View | undefined} */
  #view;
  /** @type {(() => void)[]} Those who wait for the element to be put on a page. */
  #early = [];

  connectedCallback() {
    if (!this.shadowRoot) {
      const root = this.attachShadow({ mode: "open" });
      if (root.adoptedStyleSheets) {
        if (!sheet) {
          sheet = new CSSStyleSheet();
          sheet.replaceSync(STYLES);
        }
        root.adoptedStyleSheets = [sheet];
      }
    }
    this.#view ??= new View(this);
    for (const resume of this.#early.splice(0)) resume();
  }

  disconnectedCallback() {
    // One that is only being moved is back by then, and plays on.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#view?.close();
      this.#view = undefined;
    });
  }

  async #connected() {
    if (!this.#view) await new Promise((resolve) => this.#early.push(() => resolve(undefined)));
    return this.#view;
  }

  /** @returns {Promise<void>} Resolves once a picture shows all that has been asked for, even out of view. */
  get ready() {
    const ready = this.#connected().then((view) => view.ask("ready"));
    ready.catch(() => {}); // a failure is on the page already, so it is no error if nobody waits
    return ready;
  }

  /** @returns {Promise<object>} What `dtlab measure --format json` prints for the settings on show. */
  async measure() {
    return (await this.#connected()).ask("measure");
  }

  /**
   * Changes a setting or the view, without starting afresh.
   * @param {string} name
   * @param {string | number | boolean} value
   * @returns {Promise<void>}
   */
  async set(name, value) {
    return (await this.#connected()).ask("set", String(name), String(value));
  }

  /**
   * @param {string} label That of one of the scene's buttons.
   * @returns {Promise<void>}
   */
  async press(label) {
    return (await this.#connected()).ask("pressButton", String(label));
  }

  /**
   * @param {File} file A script, or a log.
   * @returns {Promise<void>}
   */
  async open(file) {
    return (await this.#connected()).openFiles([file]);
  }

  /** @param {string} message Shown in place of the scene. */
  fail(message) {
    this.#view?.fail(message);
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

if (!customElements.get("dt-lab")) {
  customElements.define("dt-lab", DtLab);
  tieControls();
}
