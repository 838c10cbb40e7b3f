// The page's side of thinking. Without shared memory, a worker hears that it is to stop only if
// the browser can pause WebAssembly. One that does not stop in time is ended and replaced.

import { element, fail } from "./page.js";
import { bytesAt, compiled, game, hand } from "./wasm.js";

const canPause = "Suspending" in WebAssembly;
const PATIENCE_MILLIS = canPause ? 1000 : 100;
const source = URL.createObjectURL(
  new Blob([element("worker").textContent ?? ""], { type: "text/javascript" }),
);

/** @type {Worker | undefined} */
let worker;
let isBusy = false;
/** @type {{ bytes: Uint8Array, askedAt: number } | undefined} */
let waitingJob;
/** @type {number | undefined} */
let dismissal;

function hire() {
  const hired = new Worker(source);
  hired.postMessage({ module: compiled, canPause });
  hired.onerror = hired.onmessageerror = () => fail("The browser would not run the worker.");
  hired.onmessage = ({ data }) => {
    if (data.error) fail(data.error);
    else if (data.done) takeNextJob();
    // A game that has started again since might take an old reply's ticket for one of its own.
    else if (dismissal === undefined) {
      hand(data.reply);
      game.thought();
    }
  };
  return hired;
}

function takeNextJob() {
  clearTimeout(dismissal);
  dismissal = undefined;
  isBusy = waitingJob !== undefined;
  if (isBusy) (worker ??= hire()).postMessage({ job: waitingJob });
  waitingJob = undefined;
}

function dismiss() {
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
  takeNextJob();
}

function callOff() {
  waitingJob = undefined;
  if (isBusy && dismissal === undefined) {
    worker?.postMessage({ stop: true });
    dismissal = setTimeout(dismiss, PATIENCE_MILLIS);
  }
}

export const thinker = {
  /** @param {number} job */
  think(job) {
    callOff();
    waitingJob = { bytes: bytesAt(job).slice(), askedAt: Date.now() };
    if (!isBusy) takeNextJob();
  },
  stop_thinking: callOff,
};
