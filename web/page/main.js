// Unpacks the module and starts the game.

import { files, watchFiles } from "./files.js";
import { watchInput } from "./input.js";
import { element, fail } from "./page.js";
import { display, measureRoom, watchScreen } from "./screen.js";
import { speaker } from "./sound.js";
import { storage } from "./storage.js";
import { thinker } from "./thinker.js";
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
  await instantiate(module, { ...display, ...files, ...speaker, ...storage, ...thinker });
  reportFaults(fail);
  hand(navigator.languages.join());
  game.start(...measureRoom(), Math.random() * 2 ** 32);
  watchScreen();
  watchFiles();
  watchInput();
}

/** @param {unknown} error */
function refuse(error) {
  element("old").classList.add("certain");
  element("old").append(String(error));
}

compile().then(launch, refuse).catch(fail);
