// Keeps the address of a page that is all dtlab in step with its view.

export class Address {
  /** The program's query for the view that the address stands for, or "" until it has been asked. */
  #query = "";
  #timer = 0;
  #view;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  /** Takes the view that has just been loaded as the address's own, which then stays as it was typed. */
  async settle() {
    this.#query = "";
    this.#query = (await this.#view.ask("link", false)).query;
  }

  /** Follows the view once that has come to rest. Browsers refuse a page that changes its address many times a second. */
  follow() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#update().catch(() => {}), 300); // with no picture there is nothing to follow
  }

  async #update() {
    const { query } = await this.#view.ask("link", false);
    if (!this.#query || query === this.#query) return;
    const scene = (/** @type {string} */ text) => new URLSearchParams(text).get("scene");
    // Back leads to the scene before, and not through every move of a slider.
    if (scene(query) === scene(this.#query)) history.replaceState(null, "", query);
    else history.pushState(null, "", query);
    this.#query = query;
    this.#view.addressChanged();
  }
}
