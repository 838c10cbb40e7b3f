// Files from the browser's dialog, and those that are dropped on the page.

import { savedFile } from "./saving.js";
import { game, hand } from "./wasm.js";

const [READ, TOO_LARGE, MISSING, UNREADABLE] = [0, 1, 2, 3];

/**
 * Held here, or a browser may collect it while its dialog is open.
 * @type {HTMLInputElement}
 */
let chooser;
/**
 * By their stamps, to be read again in another encoding.
 * @type {Map<number, File>}
 */
const openedFiles = new Map();
/** Rust is told of one file at a time. */
let reading = Promise.resolve();

/** @param {File | undefined} file */
async function readFile(file) {
  if (!file) return game.file_read(MISSING);
  if (file.size > game.most_file_bytes()) return game.file_read(TOO_LARGE);
  const content = await file.arrayBuffer().catch(String);
  hand(typeof content === "string" ? content : new Uint8Array(content));
  game.file_read(typeof content === "string" ? UNREADABLE : READ);
}

/** @type {(file: File | undefined, isBackup: boolean) => void} */
function openFile(file, isBackup) {
  reading = reading.then(() => {
    if (!file) return game.come_back();
    hand(file.name);
    openedFiles.set(game.file_chosen(isBackup), file);
    return readFile(file);
  });
}

export function watchFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0], false);
  });
}

export const opening = {
  /** @param {number} isBackup */
  choose_file(isBackup) {
    // A new one each time, so that no state of the last dialog can keep this one from opening.
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("cancel", () => game.come_back());
    input.addEventListener("change", () => openFile(input.files?.[0], Boolean(isBackup)));
    chooser = input;
    // Later, since it may raise events, and Rust is not to be called from within itself.
    queueMicrotask(() => chooser.click());
  },

  /** @param {number} stamp */
  read_again(stamp) {
    reading = reading.then(async () => {
      const file = openedFiles.get(stamp) ?? (await savedFile(stamp));
      game.file_found_again();
      return readFile(file);
    });
  },
};
