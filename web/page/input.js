// Mouse, fingers, wheel and keys.

import { offerText } from "./clipboard.js";
import { element } from "./page.js";
import { canvas } from "./screen.js";
import { allowSound } from "./sound.js";
import { finishTyping, isForInputMethod, press, wantKeyboard, watchTyping } from "./typing.js";
import { game } from "./wasm.js";

/** In CSS pixels. A mouse wheel sends more at once, and a touchpad far less. */
const NOTCH = 48;

let scrolled = 0;
let isForTyping = false;
/** The kind of pointer whose press has been cancelled, until the next one comes down. */
let cancelledKind = "";

/**
 * @param {MouseEvent} event
 * @returns {[x: number, y: number]}
 */
function position({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width, (clientY - top) / height];
  return [Math.floor(x * canvas.width), Math.floor(y * canvas.height)];
}

/** @param {PointerEvent} event */
function cancelPress({ pointerType }) {
  if (cancelledKind === pointerType) return;
  cancelledKind = pointerType;
  isForTyping = false;
  game.touch_cancelled();
}

/** @param {PointerEvent} event */
function isFollowed({ isPrimary, pointerType }) {
  return isPrimary && pointerType !== cancelledKind;
}

function watchPointer() {
  canvas.addEventListener("pointerdown", (event) => {
    // A second finger makes a gesture of the first.
    if (!event.isPrimary) return cancelPress(event);
    if (event.button !== 0) return;
    cancelledKind = "";
    if (event.pointerType === "mouse") allowSound();
    finishTyping();
    game.pointer_down(...position(event), event.pointerType === "touch");
  });
  // On the window, so that a button that is let go beside the picture is noticed.
  addEventListener("pointerup", (event) => {
    if (!isFollowed(event) || event.button !== 0 || isReadingLicences()) return;
    allowSound();
    isForTyping = Boolean(game.pointer_up(...position(event)));
    if (event.pointerType !== "touch") wantKeyboard(isForTyping || event.pointerType === "mouse");
  });
  canvas.addEventListener("pointermove", (event) => {
    if (isFollowed(event)) game.pointer_moved(...position(event));
  });
  canvas.addEventListener("pointercancel", cancelPress);
  canvas.addEventListener("pointerleave", () => game.pointer_left());
  canvas.addEventListener("touchend", (event) => {
    // The click that would follow could land on what the tap has just opened.
    if (event.cancelable) event.preventDefault();
    wantKeyboard(isForTyping);
  });
  canvas.addEventListener("wheel", turnWheel, { passive: false });
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  // With Ctrl it zooms.
  if (event.ctrlKey) return;
  event.preventDefault();
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  if (scrolled * event.deltaY < 0) scrolled = 0;
  scrolled += event.deltaY * (isInPixels ? 1 : NOTCH);
  if (Math.abs(scrolled) < NOTCH) return;
  game.wheel(Math.sign(scrolled));
  scrolled = 0;
}

export function isReadingLicences() {
  return element("licences").hasAttribute("open");
}

/**
 * Left to the browser, which answers with the clipboard's text.
 * @param {KeyboardEvent} event
 */
function isPaste({ key, code, ctrlKey, metaKey }) {
  return (
    (ctrlKey || metaKey) && (/^[ -~]$/.test(key) ? key.toLowerCase() === "v" : code === "KeyV")
  );
}

function watchKeys() {
  addEventListener("keydown", (event) => {
    if (isReadingLicences() || isForInputMethod(event) || isPaste(event)) return;
    allowSound();
    if (!press(event)) return;
    event.preventDefault();
    finishTyping();
    wantKeyboard(true);
  });
  addEventListener("paste", (event) => {
    if (isReadingLicences()) return;
    event.preventDefault();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    finishTyping();
    offerText(text, () => press({ key: "v", ctrlKey: true }));
  });
}

export function watchInput() {
  watchPointer();
  watchKeys();
  watchTyping();
  canvas.focus();
}
