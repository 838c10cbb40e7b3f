// Game pads, as keys. A browser sends no event for their buttons, so they are polled.

import { isReadingLicences } from "./input.js";
import { element } from "./page.js";
import { allowSound } from "./sound.js";
import { press } from "./typing.js";

const FIRST_REPEAT_MILLIS = 400;
const NEXT_REPEAT_MILLIS = 90;
/** Parts of the stick's reach. The gap keeps a trembling thumb from pressing again. */
const STICK_PUSHED = 0.55;
const STICK_RELEASED = 0.35;
const PAD_ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
/** By the button's index. A letter goes with Ctrl. */
const STANDARD_BUTTONS = ["Enter", "Escape", "", "", "z", "h", "", "", "p", "F10", "", ""].concat(
  PAD_ARROWS,
);
/** Of a pad that the browser does not know, any two of the first four confirm and cancel. */
const COUNTED_BUTTONS = ["Enter", "Escape", "Enter", "Escape", "z", "h", "", "", "p", "F10"];

/**
 * The one arrow that each pad's stick holds, since nobody pushes it quite straight.
 * @type {string[]}
 */
const leanings = [];
/**
 * Unknown before the first poll. What is down by then has only woken the pad, or was meant for
 * another page.
 * @type {Set<string> | undefined}
 */
let padKeys;
let padRepeatsAt = Infinity;
let padFrame = 0;

/** @param {Gamepad} pad */
function keysOfPad({ index, mapping, buttons, axes: [x = 0, y = 0] }) {
  const reaches = [-y, y, -x, x];
  if (!(reaches[PAD_ARROWS.indexOf(leanings[index])] > STICK_RELEASED)) {
    const furthest = Math.max(...reaches);
    leanings[index] = furthest > STICK_PUSHED ? PAD_ARROWS[reaches.indexOf(furthest)] : "";
  }
  const names = mapping === "standard" ? STANDARD_BUTTONS : COUNTED_BUTTONS;
  return [leanings[index], ...names.filter((_, button) => buttons[button]?.pressed)];
}

/**
 * @param {string} key
 * @param {boolean} repeat
 */
function pressPadKey(key, repeat) {
  if (PAD_ARROWS.includes(key)) {
    padRepeatsAt = performance.now() + (repeat ? NEXT_REPEAT_MILLIS : FIRST_REPEAT_MILLIS);
  }
  if (!isReadingLicences()) {
    // Some browsers do not count a pad as leave to make sound.
    if (navigator.userActivation?.hasBeenActive) allowSound();
    press({ key, ctrlKey: key.length === 1, repeat });
  } else if (key === "Enter" || key === "Escape") {
    /** @type {HTMLDialogElement} */ (element("licences")).close();
  }
}

function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // A page that is not secure, or is in a frame, may be refused.
    return [];
  }
}

function pollPads() {
  cancelAnimationFrame(padFrame);
  const pads = document.hidden ? [] : connectedPads();
  if (pads.length === 0) {
    [padKeys, padRepeatsAt, leanings.length] = [undefined, Infinity, 0];
    return;
  }
  const [before, isDue] = [padKeys, padRepeatsAt <= performance.now()];
  padKeys = new Set(pads.flatMap(keysOfPad).filter(Boolean));
  const fresh = [...padKeys].filter((key) => before && !before.has(key));
  for (const key of fresh) pressPadKey(key, false);
  if (isDue && fresh.length === 0) {
    for (const key of PAD_ARROWS) if (padKeys.has(key)) pressPadKey(key, true);
  }
  padFrame = requestAnimationFrame(pollPads);
}

export function watchPads() {
  addEventListener("gamepadconnected", pollPads);
  document.addEventListener("visibilitychange", pollPads);
  pollPads();
}
