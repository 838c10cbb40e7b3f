// The Rust module, and the two ways that bytes take: see src/page/exports.rs and browser.rs.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {(width: number, height: number, density: number, seed: number, isTouch: boolean, isStill: boolean) => void} start
 * @property {(width: number, height: number, density: number) => void} resize
 * @property {(on: boolean) => void} full_screen_is
 * @property {(everything: boolean) => void} draw
 * @property {() => void} tick
 * @property {() => void} go_away
 * @property {() => number} has_work_at_risk
 * @property {() => void} come_back
 * @property {(x: number, y: number) => void} pointer_moved
 * @property {(x: number, y: number, isFinger: boolean) => void} pointer_down
 * @property {(x: number, y: number) => number} pointer_up
 * @property {() => void} pointer_left
 * @property {() => void} touch_cancelled
 * @property {(notches: number) => void} wheel
 * @property {(shift: boolean, ctrl: boolean, alt: boolean, repeat: boolean) => number} key_down
 * @property {() => void} find_caret
 * @property {() => void} typed
 * @property {() => void} composing
 * @property {() => void} take_back
 * @property {(allowed: boolean) => void} pasted
 * @property {(isBackup: boolean) => number} file_chosen
 * @property {() => void} file_found_again
 * @property {() => number} most_file_bytes
 * @property {(outcome: number) => void} file_read
 * @property {(stamp: number, outcome: number) => void} file_saved
 * @property {() => number} more_music
 * @property {() => void} thought
 * @property {() => void} work
 */

/** @type {Exports} */
let game;
/** @type {WebAssembly.Module} */
let compiled;
export { compiled, game };

/**
 * The page and the worker each lend only the functions that their half of the module calls.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.ModuleImports} lent
 */
export async function instantiate(module, lent) {
  const missing = WebAssembly.Module.imports(module).map(({ name }) => [
    name,
    () => {
      throw new Error(`${name} is not available here`);
    },
  ]);
  const browser = { ...Object.fromEntries(missing), ...lent };
  const { exports } = await WebAssembly.instantiate(module, { browser });
  compiled = module;
  game = /** @type {Exports} */ (exports);
}

/**
 * Only an error that passes through the module leaves it unfit to go on. The window's own events
 * for errors also tell of scripts that the browser or its extensions have added.
 * @param {(cause: unknown) => void} report
 */
export function reportFaults(report) {
  /** @type {(call: Function) => (...given: unknown[]) => unknown} */
  const watch =
    (call) =>
    (...given) => {
      try {
        return call(...given);
      } catch (error) {
        report(error);
        throw error;
      }
    };
  const watched = Object.entries(game).map(([name, value]) => [
    name,
    typeof value === "function" ? watch(value) : value,
  ]);
  game = Object.fromEntries(watched);
}

/**
 * A view of Rust's `Bytes`, good until the module is called or returned to.
 * @param {number} address
 */
export function bytesAt(address) {
  const [start, length] = new Uint32Array(game.memory.buffer, address >>> 0, 2);
  return new Uint8Array(game.memory.buffer, start, length);
}

/** @param {number} address */
export function textAt(address) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytesAt(address));
}

/**
 * Leaves a parcel for Rust to pick up.
 * @param {string | Uint8Array | Uint8ClampedArray} content
 */
export function hand(content) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const start = game.reserve(bytes.length) >>> 0;
  new Uint8Array(game.memory.buffer).set(bytes, start);
}
