// Unpacks the module and starts the game.

import { clipboard } from "./clipboard.js";
import { claimDraft, drafts } from "./drafts.js";
import { watchInput } from "./input.js";
import { opening, watchFiles } from "./opening.js";
import { watchPads } from "./pad.js";
import { element, fail } from "./page.js";
import { saving } from "./saving.js";
import { display, measureRoom, watchScreen } from "./screen.js";
import { speaker } from "./sound.js";
import { storage } from "./storage.js";
import { thinker } from "./thinker.js";
import { caret } from "./typing.js";
import { game, hand, instantiate, reportFaults } from "./wasm.js";

async function compile() {
  const text = atob(element("wasm").textContent ?? "");
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** @param {WebAssembly.Module} module */
async function launch(module) {
  element("old").hidden = true;
  const parts = [caret, clipboard, display, drafts, opening, saving, speaker, storage, thinker];
  await instantiate(module, Object.assign({}, ...parts));
  reportFaults(fail);
  await claimDraft();
  hand(navigator.languages.join());
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  game.start(...measureRoom(), Math.random() * 2 ** 32, isTouch, isStill);
  watchScreen();
  watchFiles();
  watchInput();
  watchPads();
}

/** @param {unknown} error */
function refuse(error) {
  element("old").classList.add("certain");
  element("old").append(String(error));
}

compile().then(launch, refuse).catch(fail);
