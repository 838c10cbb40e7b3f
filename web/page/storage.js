// Where storage is blocked, even naming it throws.

import { hand, textAt } from "./wasm.js";

const area = (/** @type {number} */ ofTab) => (ofTab ? sessionStorage : localStorage);

/**
 * @template T
 * @param {() => T} work
 */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export const storage = {
  /** @type {(ofTab: number, name: number) => number} */
  storage_get(ofTab, name) {
    const text = attempt(() => area(ofTab).getItem(textAt(name)));
    if (text === undefined) return -1;
    hand(text ?? "");
    return text === null ? 0 : 1;
  },

  /** @type {(ofTab: number, name: number, text: number, removes: number) => boolean} */
  storage_set(ofTab, name, text, removes) {
    const write = () => {
      if (removes) area(ofTab).removeItem(textAt(name));
      else area(ofTab).setItem(textAt(name), textAt(text));
      return true;
    };
    return attempt(write) ?? false;
  },

  storage_names: () => hand(attempt(() => Object.keys(localStorage).join("\n")) ?? ""),
  stamp: () => hand(new Date().toISOString().replaceAll(":", "-")),

  /** @param {number} name */
  local_name(name) {
    const local = (/** @type {string} */ stamp) => {
      const time = new Date(`${stamp.slice(0, 11)}${stamp.slice(11).replaceAll("-", ":")}`);
      const shifted = new Date(time.getTime() - 60_000 * time.getTimezoneOffset());
      return shifted.toJSON()?.slice(0, 19).replaceAll(":", "-") ?? stamp;
    };
    hand(textAt(name).replace(/^[\d-]{10}T[\d.-]+Z/, local));
  },
};
