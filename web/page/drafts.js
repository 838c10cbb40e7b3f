// A tab holds a lock on the draft of its study, which the browser releases however the tab ends.
// So a draft without a lock is one that a closed tab has left.

import { textAt } from "./wasm.js";

const PREFIX = "happy-gomoku/";
const BOOKMARK = `${PREFIX}study`;
/** The page before a reload may take a moment to let go. A duplicated tab waits this long in vain. */
const HANDOVER_MILLIS = 3000;

/**
 * Gives whether the draft is now this tab's. Where there are no locks, as without TLS, any is.
 * @type {(name: string, options: LockOptions) => Promise<boolean>}
 */
function lockDraft(name, options) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(true);
    const hold = (/** @type {Lock | null} */ lock) => {
      resolve(Boolean(lock));
      return lock && new Promise(() => {});
    };
    navigator.locks.request(PREFIX + name, options, hold).catch(() => {
      resolve(!options.signal?.aborted);
    });
  });
}

async function findDraft() {
  const names = Object.keys(localStorage).flatMap(
    (key) => /^happy-gomoku\/(studies\/.*\.sgf)$/.exec(key)?.[1] ?? [],
  );
  const own = sessionStorage.getItem(BOOKMARK);
  if (own && names.includes(own)) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), HANDOVER_MILLIS);
    if (await lockDraft(own, { signal: patience.signal })) return own;
  }
  for (const name of names.sort().reverse()) {
    if (await lockDraft(name, { ifAvailable: true })) return name;
  }
  return "";
}

/** Points the tab's bookmark at its own draft, or else at the newest that no tab has open. */
export async function claimDraft() {
  try {
    sessionStorage.setItem(BOOKMARK, await findDraft());
  } catch {
    // Storage is blocked, as the game is about to find.
  }
}

export const drafts = {
  lock_draft: (/** @type {number} */ name) => void lockDraft(textAt(name), {}),
};
