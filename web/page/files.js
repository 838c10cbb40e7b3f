// The browser's file dialogs and its clipboard. Each starts once Rust has returned, since it may
// raise events, and Rust is not to be called from within itself.

import { bytesAt, game, hand, textAt } from "./wasm.js";

const DOWNLOAD_PATIENCE_MILLIS = 60_000;

const chooser = Object.assign(document.createElement("input"), { type: "file" });
/** @type {string | undefined} */
let offeredText;

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return game.come_back();
  hand(file.name);
  const content = await file.slice(0, game.file_chosen()).arrayBuffer().catch(String);
  hand(typeof content === "string" ? content : new Uint8Array(content));
  game.file_read(typeof content === "string");
}

/** @type {(name: string, content: Blob) => void} */
function download(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MILLIS);
  hand(name);
  game.file_saved(false);
}

/** @type {(name: string, content: Blob) => Promise<void>} */
async function saveFile(name, content) {
  /** @type {FileSystemFileHandle} */
  let file;
  try {
    file = await Reflect.get(window, "showSaveFilePicker")({ suggestedName: name });
  } catch (error) {
    // Many browsers have no such dialog, and the others refuse it to a page in a frame.
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    return isCancelled ? game.come_back() : download(name, content);
  }
  try {
    await content.stream().pipeTo(await file.createWritable());
  } catch (error) {
    hand(String(error));
    return game.file_not_saved();
  }
  hand(file.name);
  game.file_saved(true);
}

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

export function watchFiles() {
  chooser.addEventListener("cancel", () => game.come_back());
  chooser.addEventListener("change", () => {
    openFile(chooser.files?.[0]);
    // Or else the same file could not be chosen twice.
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
}

export const files = {
  choose_file: () => queueMicrotask(() => chooser.click()),

  /** @type {(name: number, content: number) => void} */
  save_file(name, content) {
    queueMicrotask(
      saveFile.bind(
        null,
        textAt(name),
        new Blob([bytesAt(content)], { type: "application/octet-stream" }),
      ),
    );
  },

  copy: (/** @type {number} */ text) => queueMicrotask(copyText.bind(null, textAt(text))),
  paste: () => queueMicrotask(pasteText.bind(null, offeredText)),
};
