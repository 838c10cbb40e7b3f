// The document around the game.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Puts the first cause on the screen, in place of the game.
 * @param {unknown} cause
 */
export function fail(cause) {
  element("cause").textContent ||= String(cause);
  element("broken").hidden = false;
  element("old").hidden = element("room").hidden = true;
}
