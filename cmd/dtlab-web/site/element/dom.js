// Builds nodes. A text given to these stays text, whatever it holds.

/**
 * Returns a new element. Its name may be followed by classes, as in "p.note".
 * @param {string} name
 * @param {Record<string, any>} [properties]
 * @param {...(Node | string)} children
 * @returns {any}
 */
export function make(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (key === "role" || key.includes("-")) node.setAttribute(key, value);
    else Object.assign(node, { [key]: value });
  }
  node.append(...children);
  return node;
}

/**
 * Sets a node's text only if that differs, so that a screen reader does not read it again.
 * @param {Node} node
 * @param {string} text
 */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {() => void} close
 * @returns {HTMLButtonElement}
 */
export function closeButton(close) {
  return make("button.close", { "aria-label": "Close", onclick: close }, "×");
}
