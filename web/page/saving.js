// Files through the browser's dialog for saving, or as downloads where it has none.

import { bytesAt, game, hand, textAt } from "./wasm.js";

const [WRITTEN, DOWNLOADING, CANCELLED, UNWRITABLE] = [0, 1, 2, 3];
const DOWNLOAD_PATIENCE_MILLIS = 60_000;

/**
 * By their stamps.
 * @type {Map<number, { handle: FileSystemFileHandle, lastModified: number }>}
 */
const savedFiles = new Map();

/**
 * The file that was saved with that stamp, unless it has gone or been changed since.
 * @param {number} stamp
 */
export async function savedFile(stamp) {
  const saved = savedFiles.get(stamp);
  const file = await saved?.handle.getFile().catch(() => undefined);
  return file?.lastModified === saved?.lastModified ? file : undefined;
}

/** @type {(name: string, content: Blob) => void} */
function download(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MILLIS);
}

/** @type {(name: string, content: Blob, stamp: number, over: number) => Promise<[number, string]>} */
async function saveFile(name, content, stamp, over) {
  /** @type {FileSystemFileHandle} */
  let handle;
  try {
    const own = (await savedFile(over)) && savedFiles.get(over)?.handle;
    handle = own ?? (await Reflect.get(window, "showSaveFilePicker")({ suggestedName: name }));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return [CANCELLED, name];
    // Many browsers have no such dialog, and the others refuse it to a page in a frame.
    download(name, content);
    return [DOWNLOADING, name];
  }
  try {
    await content.stream().pipeTo(await handle.createWritable());
    savedFiles.set(stamp, { handle, lastModified: (await handle.getFile()).lastModified });
    return [WRITTEN, handle.name];
  } catch (error) {
    // The next try asks for a file.
    savedFiles.delete(over);
    return [UNWRITABLE, String(error)];
  }
}

export const saving = {
  /** @type {(name: number, content: number, stamp: number, over: number) => Promise<void>} */
  async save_file(name, content, stamp, over) {
    const blob = new Blob([bytesAt(content)], { type: "application/octet-stream" });
    const [outcome, words] = await saveFile(textAt(name), blob, stamp, over);
    hand(words);
    game.file_saved(stamp, outcome);
  },
};
