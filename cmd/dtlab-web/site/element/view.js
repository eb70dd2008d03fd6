// What an element shows while it is on a page: it joins the canvas and the controls to the program.
import { Address } from "./address.js";
import { Controls } from "./controls.js";
import { closeButton, make, write } from "./dom.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { program, programEvents, scriptAddress } from "./program.js";
import { Report } from "./report.js";

/** An attribute that any element can have is not dtlab's. Nor is a height that can only be in pixels. */
const isFlag = (/** @type {Attr} */ { name, value }) =>
  !(
    name in HTMLElement.prototype ||
    /^(data-|aria-|(page|class|tabindex)$)/.test(name) ||
    (name === "height" && !(Number.parseFloat(value) < 64 && !value.endsWith("%")))
  );

export class View {
  canvas = make("canvas", { tabIndex: 0, role: "img", "aria-labelledby": "title", "aria-describedby": "caption" });
  home = new URL("index.html", scriptAddress).href;
  report = new Report(this);

  #title = make("p", { id: "title" }, "dtlab");
  #caption = make("p", { id: "caption" });
  #status = make("p.status", { role: "status" }, "Loading…");
  #problems = make("section.problems", { role: "alert", hidden: true });
  #picker = make("input", { type: "file", multiple: true, hidden: true });
  #controls = new Controls((...how) => this.tell("operate", ...how), this.canvas);
  #address = new Address(this);
  #life = new AbortController();

  /** @type {Function | undefined} Sends the program a message, once it is attached. */
  #send;
  /** @type {Promise<void>} */
  #attached;
  /** @type {Set<(error: Error) => void>} Each rejects a promise that waits for the program. */
  #waiting = new Set();
  /** @type {Error | undefined} Why nothing can be drawn. */
  #failure;
  #flags = "";
  #inView = false;
  #scheduled = false;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.fillsPage = host.hasAttribute("page");
    const { places, bar } = this.#controls;
    const spoken = make("div.spoken", {}, this.#title, this.#caption);
    const stage = make("div.stage", {}, this.canvas, spoken, this.#status, places.corner, places.notice, this.#problems);
    this.root = make("div.root", {}, stage, places.pad, bar, places.panel, this.report.node, this.#picker);
    host.shadowRoot.replaceChildren(this.root);
    this.#attached = this.#attach();
    this.#attached.catch((error) => this.fail(error.message));
  }

  async #attach() {
    const { signal } = this.#life;
    const progress = (/** @type {CustomEvent} */ event) => write(this.#status, event.detail);
    programEvents.addEventListener("progress", progress, { signal });
    programEvents.addEventListener("crash", (/** @type {CustomEvent} */ event) => this.fail(event.detail), { signal });
    const attach = await program();
    if (signal.aborted) throw new Error("the element has left the page");
    this.#send = attach(this);
    this.#load();
    listenToPointer(this, signal);
    listenToKeys(this, signal);
    this.#listenForFiles(signal);
    this.#observe(signal);
    if (!this.fillsPage) return;
    this.canvas.focus({ preventScroll: true });
    addEventListener("popstate", () => this.#load(true), { signal });
    if (new URLSearchParams(location.search).has("report")) this.report.open();
  }

  /** @param {AbortSignal} signal */
  #observe(signal) {
    const sight = new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1).isIntersecting;
      if (!this.#inView) this.canvas.blur(); // so that a swipe scrolls the page again
      this.tell("stop");
    });
    const size = new ResizeObserver(() => {
      this.#controls.markOverflow();
      this.redraw();
    });
    const attributes = new MutationObserver(() => this.#load());
    sight.observe(this.host);
    size.observe(this.canvas);
    attributes.observe(this.host, { attributes: true });
    // Zooming sends a resize too.
    for (const type of ["resize", "dtlab-graphics-lost"]) addEventListener(type, () => this.redraw(), { signal });
    signal.addEventListener("abort", () => {
      for (const observer of [sight, size, attributes]) observer.disconnect();
    });
  }

  /** @param {AbortSignal} signal */
  #listenForFiles(signal) {
    const take = (/** @type {FileList} */ files) => this.openFiles([...files]).catch((error) => this.tell("warn", error.message));
    this.host.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    const drop = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      take(event.dataTransfer.files);
    };
    this.host.addEventListener("drop", drop, { signal });
    this.#picker.onchange = () => {
      take(this.#picker.files);
      this.#picker.value = ""; // so that the same file can be picked again, once it has been edited
    };
  }

  /** Gives up all that it holds, in the browser and in the program. */
  close() {
    this.#life.abort();
    this.fail("the element has left the page");
    this.#send?.("close");
    this.#send = undefined;
    // Go frees small values in pairs, so now and then it keeps a view for as long as some other value.
    this.canvas.width = 0;
    this.host.shadowRoot.replaceChildren();
  }

  #currentFlags() {
    const attributes = [...this.host.attributes].filter(isFlag).map(({ name, value }) => [name, value]);
    return JSON.stringify({ attributes, address: this.fillsPage ? [...new URLSearchParams(location.search)] : [] });
  }

  /** Starts afresh if the attributes or the address have changed, or if told to. */
  #load(afresh = false) {
    const flags = this.#currentFlags();
    if (flags === this.#flags && !afresh) return;
    this.#flags = flags;
    this.tell("load", flags, afresh);
    if (this.fillsPage) this.#address.settle().catch(() => {});
  }

  /** Notes that the address has followed the view, which is no reason to start afresh. */
  addressChanged() {
    this.#flags = this.#currentFlags();
  }

  /**
   * Sends the program a message, after which it draws.
   * @param {string} name
   * @param {...any} values
   */
  tell(name, ...values) {
    if (!this.#scheduled) this.#send?.("idle", performance.now());
    this.#send?.(name, ...values);
    this.redraw();
    if (this.fillsPage && name !== "link") this.#address.follow();
  }

  /**
   * Sends a message that the program answers. Until it has, the element draws even out of view.
   * @param {string} name
   * @param {...any} values
   * @returns {Promise<any>}
   */
  async ask(name, ...values) {
    await this.#attached;
    this.#load(); // an attribute may have been set a moment ago
    const needsPicture = name !== "measure";
    if (this.#failure && needsPicture) throw this.#failure;
    /** @type {(error: Error) => void} */
    let fail;
    const answer = new Promise((resolve, reject) => {
      fail = reject;
      if (needsPicture) this.#waiting.add(reject);
      this.tell(name, { resolve, reject }, ...values);
    });
    return answer.finally(() => this.#waiting.delete(fail));
  }

  redraw() {
    const seen = this.#inView && !this.report.isOpen;
    if (this.#scheduled || this.#failure || !this.#send || (!seen && this.#waiting.size === 0)) return;
    this.#scheduled = true;
    requestAnimationFrame((now) => {
      const { width, height } = this.canvas.getBoundingClientRect();
      this.#send?.("frame", now, Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio), devicePixelRatio);
    });
  }

  /** @param {File[]} files Scripts are run, and logs are played and reported on. */
  async openFiles(files) {
    const logs = files.filter((file) => !/\.star$/i.test(file.name));
    for (const file of files.filter((other) => !logs.includes(other))) await this.ask("openScript", file);
    if (logs.length) await this.report.add(logs);
  }

  /** @returns {boolean} Whether there was something over the scene for Esc to close. */
  closeOverlay() {
    if (this.report.isOpen) this.report.close();
    else if (!this.#problems.hidden) this.#problems.hidden = true;
    else return false;
    return true;
  }

  // The program calls the rest.

  /**
   * @param {boolean} moving Whether the next picture will differ.
   * @param {string} widgets As JSON, or "" if none has changed.
   */
  drawn(moving, widgets) {
    this.#scheduled = false;
    if (widgets) this.#controls.show(JSON.parse(widgets));
    if (moving) this.redraw();
  }

  /**
   * @param {string} part
   * @param {string} text
   */
  say(part, text) {
    write({ title: this.#title, caption: this.#caption, status: this.#status }[part], text);
  }

  /** @param {string} json The theme's colours, and the settings. */
  changed(json) {
    const { colours, dark, settings } = JSON.parse(json);
    for (const [name, colour] of Object.entries(colours)) this.root.style.setProperty(`--${name}`, colour);
    this.root.style.colorScheme = dark ? "dark" : "light";
    if (this.fillsPage) this.#address.follow();
    this.host.dispatchEvent(new CustomEvent("settings", { bubbles: true, detail: settings }));
  }

  /** @param {string[]} problems In place of those before. */
  complain(problems) {
    const list = make("ul", {}, ...problems.map((problem) => make("li", {}, problem)));
    const close = closeButton(() => this.closeOverlay());
    this.#problems.replaceChildren(make("header", {}, make("h2", {}, "Left out"), close), list);
    this.#problems.hidden = problems.length === 0;
  }

  /** @param {string} message Shown in place of the scene. */
  fail(message) {
    this.#failure = new Error(message);
    write(this.#status, message);
    for (const reject of this.#waiting) reject(this.#failure);
  }

  /** Esc has found nothing to close, so the wheel and the keys go back to the page. */
  letGo() {
    if (!this.fillsPage) this.host.blur();
  }

  async share() {
    const { query, caveat } = await this.ask("link", true);
    const link = new URL(query, this.fillsPage ? location.href : this.home).href;
    try {
      await navigator.clipboard.writeText(link);
      this.tell("notify", `Copied the link to this view. ${caveat}`);
    } catch {
      // A page without HTTPS, or in a frame, may not reach the clipboard.
      const field = make("input", { value: link, readOnly: true, "aria-label": "The link" });
      const close = closeButton(() => this.closeOverlay());
      this.#problems.replaceChildren(make("header", {}, make("h2", {}, "Copy this link"), close), field, make("p", {}, caveat));
      this.#problems.hidden = false;
      field.focus();
      field.select();
    }
  }

  pickFiles() {
    this.#picker.click();
  }

  showReport() {
    this.report.open();
  }

  openCourse() {
    location.assign(new URL("learn.html", this.home));
  }

  toggleFullScreen() {
    if (!document.fullscreenEnabled) this.tell("notify", "This browser has no full screen");
    else if (document.fullscreenElement) document.exitFullscreen();
    else this.host.requestFullscreen();
  }

  /** @param {string} name The picture has just been drawn, so the canvas still holds it. */
  savePicture(name) {
    make("a", { download: name, href: this.canvas.toDataURL() }).click();
  }
}
