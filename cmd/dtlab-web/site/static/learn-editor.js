// The editor: a plain text area with line numbers, which indents, marks an error's line, and keeps all that is typed.
import { follow, load, save } from "./learn-storage.js";

const indent = "    ";

/** @type {[RegExp, string][]} What a beginner's usual errors mean. */
const advice = [
  [/want ':'/, "A line that starts with def, while or if ends with a colon."],
  [/want indent|got indent|unindent/, "Check the spaces at the start of this line. A line under a colon goes four spaces further in."],
  [/want '[,)\]]'/, "A bracket or a comma may be missing, on this line or just before it."],
  [/undefined: round/, "Here it is spelt math.round."],
  [/referenced before assignment|frozen/, "To keep a value from one frame to the next, put it in ball.memory."],
  [/not in dict/, "Nothing is stored under that name yet. Use get, which takes a value for the first time."],
  [/too much work/, "Does every while loop get to its end?"],
];

export class Editor extends EventTarget {
  #root;
  #area;
  #lines;
  #error = document.getElementById("code-error");
  #bringBack = document.getElementById("bring-back");
  /** @type {string[]} The reader's own versions that other code has replaced, the latest last. */
  #replaced = load("replaced") ?? [];
  /** @type {Set<string>} The texts that the page offers, which need no keeping. */
  #offered = new Set();
  #tabLeaves = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    super();
    this.#root = root;
    this.#area = root.querySelector("textarea");
    this.#lines = root.querySelector(".lines");
    this.#area.value = load("code") ?? this.#area.value;
    this.#refresh();

    this.#area.addEventListener("input", () => this.#changed());
    this.#area.addEventListener("keydown", (event) => this.#takeKey(event));
    // A phone's keyboard names no keys, but it does say when it breaks a line.
    this.#area.addEventListener("beforeinput", (event) => event.inputType === "insertLineBreak" && this.#breakLine(event));
    follow("code", (text) => {
      this.#area.value = text;
      this.#refresh();
    });
    follow("replaced", (texts) => {
      this.#replaced = texts;
    });
    for (const key of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".keys button"))) {
      key.addEventListener("pointerdown", (event) => event.preventDefault()); // or the keyboard would close
      key.addEventListener("click", () => (key.dataset.indent ? this.#shift(Number(key.dataset.indent)) : this.#type(key.textContent)));
    }
    this.offer(document.getElementById("restart"), this.#area.defaultValue);
    this.#bringBack.addEventListener("click", () => this.#replace(this.#replaced.pop(), "unshift"));
  }

  /** The text, less the curly quotes and hard spaces that a phone or a paste puts in. */
  get text() {
    return this.#area.value.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replaceAll("\u00a0", " ");
  }

  /**
   * Has a button put a text in the editor.
   * @param {Element} button
   * @param {string} text
   */
  offer(button, text) {
    this.#offered.add(text);
    button.addEventListener("click", () => this.#replace(text, "push"));
  }

  /** @param {string} message A script's error, which may start with its file and line. */
  showError(message) {
    const [, line, problem] = message.match(/^(?:.*?\.star(?::(\d+))?: )?(.*)$/s);
    const number = Math.min(Number(line), this.#lines.children.length);
    const meaning = advice.find(([pattern]) => pattern.test(problem))?.[1] ?? "";
    this.#error.textContent = `${line ? `Line ${number}: ` : ""}${problem}\n${meaning}`;
    this.#lines.children[number - 1]?.classList.add("wrong");
    this.#area.style.setProperty("--wrong-line", String(number - 1));
    this.#area.ariaInvalid = "true";
  }

  /**
   * @param {string} text
   * @param {"push" | "unshift"} keep Where the present text goes among the replaced ones. At the far end, it lets the reader go round them all.
   */
  #replace(text, keep) {
    const present = this.#area.value;
    if (present.trim() && !this.#offered.has(present) && !this.#replaced.includes(present)) this.#replaced[keep](present);
    save("replaced", this.#replaced);
    this.#area.value = text;
    this.#changed();
    this.#root.scrollIntoView({ block: "nearest" });
    document.getElementById("run").focus({ preventScroll: true });
  }

  #changed() {
    document.getElementById("code-unsaved").hidden = save("code", this.#area.value);
    this.#refresh();
  }

  #refresh() {
    const count = this.#area.value.split("\n").length;
    this.#area.rows = Math.max(6, count + 1);
    this.#lines.replaceChildren(...Array.from({ length: count }, (_, i) => Object.assign(document.createElement("div"), { textContent: i + 1 })));
    this.#error.textContent = "";
    this.#area.ariaInvalid = "false";
    this.#bringBack.hidden = this.#replaced.length === 0;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (event.key === "Tab" && !this.#tabLeaves) {
      event.preventDefault();
      this.#shift(event.shiftKey ? -1 : 1);
    }
    if (event.key !== "Shift") this.#tabLeaves = event.key === "Escape";
  }

  /** @param {InputEvent} event */
  #breakLine(event) {
    event.preventDefault();
    const line = this.#area.value.slice(0, this.#area.selectionStart).split("\n").at(-1);
    this.#type(`\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? indent : ""}`);
  }

  /** @param {number} way 1 indents the selected lines, and -1 takes an indent away. */
  #shift(way) {
    const { value, selectionStart, selectionEnd } = this.#area;
    const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
    const last = selectionEnd > selectionStart && value[selectionEnd - 1] === "\n" ? selectionEnd - 1 : selectionEnd;
    const end = `${value}\n`.indexOf("\n", last);
    const before = value.slice(start, end);
    const after = way > 0 ? before.replace(/^/gm, indent) : before.replace(/^ {1,4}/gm, "");
    if (after === before) return;
    this.#area.setSelectionRange(start, end);
    this.#type(after);
    const caret = Math.max(start, last + after.length - before.length);
    this.#area.setSelectionRange(selectionEnd > selectionStart ? start : caret, caret);
  }

  /** @param {string} text Goes in as if typed. Only execCommand does that in a way that Undo can take back. */
  #type(text) {
    this.#area.focus();
    document.execCommand(text ? "insertText" : "delete", false, text);
  }
}
