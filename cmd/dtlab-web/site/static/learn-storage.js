// Keeps the reader's answers and code in this browser. Some browsers refuse that, and the course then works without it.

const prefix = "dtlab-course/";

/**
 * @param {string} name
 * @returns {any} Null if nothing is kept.
 */
export function load(name) {
  try {
    return JSON.parse(localStorage.getItem(prefix + name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {any} value
 * @returns {boolean} Whether it was kept.
 */
export function save(name, value) {
  try {
    localStorage.setItem(prefix + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls a function whenever another tab saves under a name.
 * @param {string} name
 * @param {(value: any) => void} take
 */
export function follow(name, take) {
  addEventListener("storage", (event) => event.key === prefix + name && event.newValue && take(load(name)));
}
