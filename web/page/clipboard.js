// The clipboard. Each call starts once Rust has returned, since it may raise events, and Rust is
// not to be called from within itself.

import { game, hand, textAt } from "./wasm.js";

/** @type {string | undefined} */
let offeredText;

/** @param {string} text */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served without TLS has only the older way.
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
}

/** @param {string | undefined} text */
async function pasteText(text) {
  text ??= await navigator.clipboard?.readText?.().catch(() => undefined);
  hand(text ?? "");
  game.pasted(text !== undefined);
}

/**
 * Text that the player has pasted needs no permission.
 * @param {string} text
 * @param {() => void} askToPaste
 */
export function offerText(text, askToPaste) {
  offeredText = text;
  askToPaste();
  offeredText = undefined;
}

export const clipboard = {
  copy: (/** @type {number} */ text) => queueMicrotask(copyText.bind(null, textAt(text))),
  paste: () => queueMicrotask(pasteText.bind(null, offeredText)),
};
