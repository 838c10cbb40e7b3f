// The worker's side of thinking. It is sent the module, and then one job at a time.

import { bytesAt, game, hand, instantiate } from "./wasm.js";

/**
 * JavaScript Promise Integration, which lets a search wait while messages are read.
 * @typedef {object} Pausing
 * @property {new (wait: () => Promise<boolean>) => () => boolean} Suspending
 * @property {(work: () => void) => () => Promise<void>} promising
 */
const pausing = /** @type {Pausing} */ (/** @type {unknown} */ (WebAssembly));

/** @type {Promise<() => unknown>} */
let ready;
let startedAt = 0;
let isCalledOff = false;
/** Unlike a timer, a message comes back without delay. */
const echo = new MessageChannel();

/** @returns {Promise<boolean>} */
function readMessages() {
  return new Promise((resolve) => {
    echo.port1.onmessage = () => resolve(isCalledOff);
    echo.port2.postMessage(null);
  });
}

/**
 * @param {WebAssembly.Module} module
 * @param {boolean} canPause
 */
async function prepare(module, canPause) {
  await instantiate(module, {
    now: () => performance.now() - startedAt,
    is_called_off: canPause ? new pausing.Suspending(readMessages) : () => isCalledOff,
    reply: (/** @type {number} */ reply) => postMessage({ reply: bytesAt(reply).slice() }),
  });
  return canPause ? pausing.promising(game.work) : game.work;
}

/** @param {{ bytes: Uint8Array, askedAt: number }} job */
async function run({ bytes, askedAt }) {
  isCalledOff = false;
  // The wall clock is the one that page and worker share. It may jump, but seldom in this moment.
  startedAt = performance.now() - Math.max(0, Date.now() - askedAt);
  try {
    const work = await ready;
    hand(bytes);
    await work();
    postMessage({ done: true });
  } catch (error) {
    postMessage({ error: String(error) });
  }
}

onmessage = ({ data }) => {
  if (data.module) ready = prepare(data.module, data.canPause);
  else if (data.job) run(data.job);
  else isCalledOff = true;
};
