// The canvas, which has one pixel for each of the screen's, and the timers that drive it.

import { element } from "./page.js";
import { followCaret } from "./typing.js";
import { bytesAt, game, hand, textAt } from "./wasm.js";

export const canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
/** @type {CanvasRenderingContext2D | null | undefined} */
let sketch;
let tickTimer = 0;
let isFrameAsked = false;
let isCanvasLost = false;
let lastLook = "";

/** @returns {[width: number, height: number, density: number]} */
export function measureRoom() {
  const { width, height } = element("room").getBoundingClientRect();
  const density = devicePixelRatio;
  return [Math.round(width * density), Math.round(height * density), density];
}

function askForFrame() {
  if (isFrameAsked) return;
  isFrameAsked = true;
  requestAnimationFrame(() => {
    game.resize(...measureRoom());
    isFrameAsked = false;
    game.draw(isCanvasLost);
    isCanvasLost = false;
    followCaret();
  });
}

function repaintAll() {
  isCanvasLost = true;
  askForFrame();
}

/** Moving to another monitor can change the density alone. */
function watchDensity() {
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", watchDensity, { once: true });
  askForFrame();
}

function reportFullScreen() {
  game.full_screen_is(Boolean(document.fullscreenElement));
}

/** @param {boolean} on */
async function askForFullScreen(on) {
  await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
}

export function watchScreen() {
  watchDensity();
  addEventListener("resize", askForFrame);
  document.addEventListener("fullscreenchange", reportFullScreen);
  canvas.addEventListener("contextrestored", repaintAll);
  element("licences").addEventListener("close", () => game.come_back());
  addEventListener("beforeunload", (event) => {
    if (!game.has_work_at_risk()) return;
    event.preventDefault();
    // What older browsers go by.
    event.returnValue = true;
  });
  addEventListener("pagehide", () => game.go_away());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return game.go_away();
    game.come_back();
    repaintAll();
  });
}

export const display = {
  now: () => performance.now(),

  /** @param {number} millis */
  schedule(millis) {
    clearTimeout(tickTimer);
    if (millis >= 0) tickTimer = setTimeout(() => game.tick(), millis);
    askForFrame();
  },

  /** @type {(...sizesAndAddresses: number[]) => void} */
  frame(width, height, margin, title, language) {
    const density = devicePixelRatio;
    const look = String([width, height, margin, textAt(language), density]);
    if (look === lastLook) return;
    lastLook = look;
    // Setting a size, even the same one, wipes the picture.
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    // Layout would round a size to whole CSS pixels, and stretch the picture. A transform does not.
    canvas.style.transform = `scale(${1 / density})`;
    // Seen only while a growing window waits for its frame.
    document.documentElement.style.background = `#${margin.toString(16).padStart(6, "0")}`;
    document.documentElement.lang = textAt(language);
    document.title = canvas.ariaLabel = textAt(title);
  },

  /** @type {(rgba: number, x: number, y: number, width: number) => void} */
  paint(rgba, x, y, width) {
    const { buffer, byteOffset, length } = bytesAt(rgba);
    context.putImageData(
      new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width),
      x,
      y,
    );
  },

  /** @type {(character: number, em: number, side: number, x: number, y: number) => number} */
  draw_glyph(character, em, side, x, y) {
    const size = { width: side, height: side };
    sketch ??= Object.assign(document.createElement("canvas"), size).getContext("2d", {
      willReadFrequently: true,
    });
    if (!sketch) throw new Error("There is no memory for a canvas.");
    const text = String.fromCodePoint(character);
    sketch.font = `${em}px "LXGW WenKai", KaiTi, "Kaiti SC", sans-serif`;
    sketch.clearRect(0, 0, side, side);
    sketch.fillText(text, x, y);
    hand(sketch.getImageData(0, 0, side, side).data);
    return sketch.measureText(text).width;
  },

  /** @param {boolean} on */
  set_full_screen(on) {
    // A browser may refuse, and an iPhone has no such function.
    askForFullScreen(on).catch(reportFullScreen);
  },

  show_licences() {
    // Later, since taking the focus raises events, and Rust is not to be called from within itself.
    queueMicrotask(() => /** @type {HTMLDialogElement} */ (element("licences")).showModal());
  },
};
