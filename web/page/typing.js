// Text from an input method or a phone's keyboard. It is typed into an unseen element that follows
// the game's caret, and each change of that is passed on.

import { element } from "./page.js";
import { game, hand } from "./wasm.js";

/** Something for Backspace to take, without which a phone would not report it. */
const FILLER = " ";
/** In CSS pixels: room under a field for the buttons that end the typing. */
const BUTTON_ROW = 56;
/** What Rust's `Keypad` is called in HTML. */
const INPUT_MODES = ["text", "text", "numeric"];
/** Edits that the element's own text could not tell of. */
const KEYS_OF_EDITS = new Map([
  ["insertLineBreak", { key: "Enter" }],
  ["insertParagraph", { key: "Enter" }],
  ["deleteContentForward", { key: "Delete" }],
  ["historyUndo", { key: "z", ctrlKey: true }],
  ["historyRedo", { key: "y", ctrlKey: true }],
]);

const typing = /** @type {HTMLTextAreaElement} */ (element("typing"));
/**
 * In CSS pixels of the picture.
 * @type {{ x: number, top: number, bottom: number, fieldBottom: number, mode: string } | undefined}
 */
let caretPlace;
/** A finger must ask for the keyboard, which would hide half of the game. */
let isKeyboardWanted = false;
/** The element's text that the game has had. It ends at the game's caret. */
let passedOn = FILLER;
let composition = "";

export const caret = {
  /** @type {(x: number, top: number, bottom: number, fieldBottom: number, keypad: number) => void} */
  show_caret(x, top, bottom, fieldBottom, keypad) {
    [x, top, bottom, fieldBottom] = [x, top, bottom, fieldBottom].map((n) => n / devicePixelRatio);
    caretPlace = { x, top, bottom, fieldBottom, mode: INPUT_MODES[keypad] };
  },
  hide_caret() {
    caretPlace = undefined;
  },
};

/** @param {Partial<KeyboardEvent>} event */
export function press({ key = "", code = "", shiftKey = false, ctrlKey, metaKey, altKey, repeat }) {
  hand(`${key}\n${code}`);
  // A Mac's Cmd is Ctrl. AltGr is Ctrl with Alt, and types a character.
  const ctrl = Boolean(ctrlKey || metaKey) && !altKey;
  return game.key_down(shiftKey, ctrl, Boolean(altKey) && !ctrlKey, Boolean(repeat));
}

function isTyping() {
  return document.activeElement === typing;
}

/**
 * Whether the key is left to the element, since an input method may make something else of it.
 * @param {KeyboardEvent} event
 */
export function isForInputMethod({ isComposing, keyCode, key, ctrlKey, metaKey, altKey }) {
  const isPlain = [...key].length === 1 && !ctrlKey && !metaKey && !altKey;
  // Android marks all keys so, and Safari the Enter that ends a composition.
  return isComposing || keyCode === 229 || (isPlain && isTyping());
}

function passOn() {
  const { value } = typing;
  const making = value.endsWith(composition) ? composition : "";
  const settled = value.slice(0, value.length - making.length);
  // A phone may take back a word, to correct it or to go on composing it.
  const [before, after] = [[...passedOn], [...settled]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  for (let count = same; count < before.length; count++) game.take_back();
  passedOn = settled;
  hand(after.slice(same).join(""));
  game.typed();
  hand(making);
  game.composing();
}

/** Keeps what is being composed as it stands. Call it before the game's caret may move. */
export function finishTyping() {
  if (composition) {
    composition = "";
    passOn();
  }
  if (typing.value !== FILLER) typing.value = FILLER;
  passedOn = FILLER;
}

/** Slides the picture up as far as a phone's keyboard would hide the field. */
function liftAboveKeyboard() {
  let lift = 0;
  if (caretPlace && isTyping() && visualViewport && Math.abs(visualViewport.scale - 1) < 0.01) {
    const { offsetTop, height } = visualViewport;
    const lowest = Math.min(caretPlace.fieldBottom + BUTTON_ROW, element("room").clientHeight);
    lift = Math.max(0, Math.floor(Math.min(lowest - height, caretPlace.top) - offsetTop));
  }
  element("picture").style.top = `${-lift}px`;
  return lift;
}

export function followCaret() {
  if (!caretPlace || !isKeyboardWanted) {
    if (isTyping()) element("picture").focus({ preventScroll: true });
    liftAboveKeyboard();
    return;
  }
  const { x, top, bottom, mode } = caretPlace;
  const place = { left: `${x}px`, top: `${top - liftAboveKeyboard()}px` };
  Object.assign(typing.style, place, { height: `${bottom - top}px` });
  if (typing.inputMode !== mode) typing.inputMode = mode;
  if (isTyping()) return;
  finishTyping();
  typing.focus({ preventScroll: true });
  typing.setSelectionRange(FILLER.length, FILLER.length);
}

/**
 * Call it within the player's gesture: an iPhone brings up its keyboard at no other time.
 * @param {boolean} isWanted
 */
export function wantKeyboard(isWanted) {
  isKeyboardWanted = isWanted;
  game.find_caret();
  followCaret();
}

export function watchTyping() {
  typing.addEventListener("beforeinput", (event) => {
    const key = KEYS_OF_EDITS.get(event.inputType);
    if (!key) return;
    event.preventDefault();
    finishTyping();
    press(key);
  });
  typing.addEventListener("compositionupdate", ({ data }) => (composition = data));
  typing.addEventListener("compositionend", () => {
    composition = "";
    passOn();
  });
  typing.addEventListener("input", () => {
    passOn();
    // The game drops what is no digit, so its text would no longer end as the element's does.
    if (!composition && (!typing.value || typing.inputMode === "numeric")) finishTyping();
  });
  typing.addEventListener("blur", finishTyping);
  visualViewport?.addEventListener("resize", followCaret);
  visualViewport?.addEventListener("scroll", followCaret);
}
