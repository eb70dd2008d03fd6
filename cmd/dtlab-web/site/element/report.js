// The report on one or two logs: the verdict, the chart, and the findings with their cures.
import { closeButton, make } from "./dom.js";
import { recordScreen } from "./screentest.js";

/** @typedef {{file: File, name: string, options: Record<string, string>}} Log */
/** @typedef {{Scene: string, Changes: {Name: string, Text: string}[] | null}} Play */

/** @type {Record<string, string>} */
const verdicts = { smooth: "Smooth", stutters: "It stutters", unknown: "Cannot tell" };

/**
 * @param {string} name
 * @param {string[] | null} texts
 */
const paragraphs = (name, texts) => (texts ?? []).map((text) => make(name, {}, text));

export class Report {
  node = make("section.report", { role: "dialog", "aria-labelledby": "report-title", hidden: true });

  /** @type {Log[]} The latest two. */
  #logs = [];
  #body = make("div");
  #chart = make("canvas", { role: "img", "aria-label": "A chart of the frame times" });
  /** @type {Promise<void>} Logs are read one request at a time, so that the latest is what stays on show. */
  #reading = Promise.resolve();
  /** @type {HTMLElement | undefined} */
  #opener;
  #view;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.#view = view;
    const title = make("h2", { id: "report-title", tabIndex: -1 }, "Why does my game stutter?");
    const open = make("button", { onclick: () => view.pickFiles() }, "Open a log");
    const test = make("button", { onclick: () => this.#testScreen(test) }, "Test this screen");
    const close = closeButton(() => this.close());
    this.node.append(make("header", {}, title, close), make("div.actions", {}, open, test), this.#body);
    this.#showNothing();
    new ResizeObserver(() => this.isOpen && view.tell("chart", this.#chart)).observe(this.#chart);
  }

  get isOpen() {
    return !this.node.hidden;
  }

  open() {
    if (this.isOpen) return;
    this.#opener = /** @type {HTMLElement} */ (this.#view.host.shadowRoot.activeElement);
    this.#cover(true);
    this.node.querySelector("h2").focus({ preventScroll: true });
  }

  close() {
    this.#cover(false);
    (this.#opener?.isConnected ? this.#opener : this.#view.canvas).focus({ preventScroll: true });
    this.#view.tell("stop");
  }

  /** @param {boolean} covers Keeps the keyboard and screen readers out of what lies under the report. */
  #cover(covers) {
    this.node.hidden = !covers;
    for (const other of this.#view.root.children) other.inert = covers && other !== this.node && !other.matches("input");
  }

  /** @param {File[]} files The last is also played. */
  async add(files) {
    for (const file of files) {
      // Two runs of a tool often write the same name.
      const taken = this.#logs.at(-1)?.name === file.name && this.#logs.at(-1).file.lastModified !== file.lastModified;
      const name = taken ? file.name.replace(/(\.\w+)?$/, " (2)$1") : file.name;
      this.#logs = [...this.#logs.filter((log) => log.name !== name), { file, name, options: {} }].slice(-2);
    }
    this.open();
    await this.#read(this.#logs.at(-1));
  }

  /** @param {Log} [played] */
  #read(played) {
    const read = async () => {
      if (this.#logs.length === 0) return this.#showNothing();
      const bar = make("progress", { "aria-label": "Reading" });
      this.#body.prepend(bar);
      const logs = this.#logs;
      const answer = await this.#view.ask("diagnose", logs, (/** @type {number} */ share) => Object.assign(bar, { value: share }));
      this.#show(logs, answer);
      if (played && !answer.logs[logs.indexOf(played)]?.error) await this.#play(played, { Scene: "", Changes: [] });
    };
    this.#reading = this.#reading.then(read).catch((error) => this.#body.prepend(make("p.error", { role: "alert" }, error.message)));
    return this.#reading;
  }

  #showNothing() {
    const text = "Open a log of your game’s frame times, or two to compare, and dtlab names the cause and the cure. It reads PresentMon, ";
    this.#body.replaceChildren(make("p", {}, `${text}CapFrameX, MangoHud and many more, or one frame time a line. The file stays on this device.`));
  }

  /**
   * @param {Log[]} logs
   * @param {{logs: any[], table: string[][] | null}} answer
   */
  #show(logs, answer) {
    const focused = this.#view.host.shadowRoot.activeElement?.id;
    this.#body.replaceChildren(make("div.logs", {}, ...logs.map((log, i) => this.#summary(log, answer.logs[i]))));
    if (answer.table) this.#body.append(this.#chart);
    this.#body.append(make("div.logs", {}, ...logs.map((log, i) => this.#details(log, answer.logs[i], i))));
    if (answer.table?.[0].length > 2) {
      const row = (/** @type {string[]} */ cells, /** @type {number} */ i) => make("tr", {}, ...cells.map((cell, k) => make(i && k ? "td" : "th", {}, cell)));
      this.#body.append(make("table", {}, ...answer.table.map(row)));
    }
    this.#view.tell("chart", this.#chart);
    if (this.isOpen) (this.#view.host.shadowRoot.getElementById(focused) ?? this.node.querySelector("h2")).focus({ preventScroll: true });
  }

  /**
   * @param {Log} log
   * @param {any} told
   */
  #summary(log, told) {
    const putAway = closeButton(() => {
      this.#logs = this.#logs.filter((other) => other !== log);
      this.#read();
    });
    putAway.setAttribute("aria-label", `Put ${log.name} away`);
    const article = make("article", {}, make("header", {}, make("h3", {}, log.name), putAway));
    if (told.error) {
      article.append(make("p.error", { role: "alert" }, told.error));
      return article;
    }
    const verdict = verdicts[told.verdict];
    const reason = told.answer.replace(new RegExp(`^${verdict}[:.] (.)`), (/** @type {string} */ _, /** @type {string} */ first) => first.toUpperCase());
    const warnings = told.warnings?.map((/** @type {string} */ warning) => `Warning: ${warning}.`);
    const best = told.findings?.[0].cures?.[0];
    article.append(make(`p.verdict.${told.verdict}`, {}, verdict), make("p", {}, reason), ...paragraphs("p.note", warnings));
    if (best) article.append(this.#playButton("button.main", `Try it: ${best.Advice}`, log, best.Play));
    return article;
  }

  /**
   * @param {Log} log
   * @param {any} told
   * @param {number} index
   */
  #details(log, told, index) {
    const article = make("article", {}, make("h3", {}, `${log.name}, in detail`));
    for (const { text, play, cures } of told.findings ?? []) {
      const tries = (cures ?? []).map((/** @type {any} */ cure) => this.#playButton("button", `Try it: ${cure.Advice}`, log, cure.Play));
      article.append(make("div.finding", {}, make("p", {}, text), make("div.actions", {}, this.#playButton("button", "Play it", log, play), ...tries)));
    }
    article.append(...paragraphs("p.note", told.notes), this.#choices(log, told, index));
    if (told.figures) article.append(make("details", {}, make("summary", {}, "All figures"), make("pre", {}, told.figures)));
    return article;
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {Log} log
   * @param {Play} play
   */
  #playButton(name, label, log, play) {
    const onclick = () => {
      this.close();
      this.#play(log, play).catch((error) => this.#view.tell("warn", error.message));
    };
    return make(name, { onclick }, label);
  }

  /**
   * @param {Log} log
   * @param {Play} play
   */
  #play(log, { Scene, Changes }) {
    const reading = Object.entries(log.options).filter(([name, text]) => name !== "refresh" && text);
    const changes = [...reading.map(([Name, Text]) => ({ Name, Text })), ...(Changes ?? [])];
    return this.#view.ask("playLog", JSON.stringify({ Log: log.name, Scene, Changes: changes }));
  }

  /**
   * @param {Log} log
   * @param {{choices: Record<string, string[]> | null}} told
   * @param {number} index
   */
  #choices(log, told, index) {
    /** @type {(name: string, label: string, values?: string[]) => HTMLElement} */
    const choice = (name, label, values) => {
      const options = ["", ...(values ?? [])].map((value) => make("option", { value }, value || "auto"));
      const field = values ? make("select", {}, ...options) : make("input", { type: "text", placeholder: "auto", autocapitalize: "off" });
      const onchange = () => {
        log.options[name] = field.value.trim();
        this.#read(log);
      };
      return make("label", {}, label, Object.assign(field, { id: `${name}-${index}`, value: log.options[name] ?? "", onchange }));
    };
    const { process, column } = told.choices ?? {};
    const unit = choice("unit", "Unit", ["s", "ms", "us", "ns", "fps"]);
    return make("div.choices", {}, choice("process", "Process", process), choice("column", "Column", column), unit, choice("refresh", "Refresh, in Hz"));
  }

  /** @param {HTMLButtonElement} button */
  async #testScreen(button) {
    if (button.getAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    try {
      await this.add([await recordScreen(this.#body)]);
    } catch (error) {
      this.#body.prepend(make("p.error", { role: "alert" }, error.message));
    }
    button.removeAttribute("aria-busy");
  }
}
