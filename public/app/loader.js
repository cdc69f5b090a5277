// Loads a chunk's file, which `pack/src/bundle.rs` describes, into the running program.
import { initSync } from "./main.js";

const STYLES = 0xffffffff;

/** By number. Chunks share modules, and a second start would reset a module's data. */
const started = new Map();

function* modulesIn(file) {
  const words = new DataView(file);
  for (let at = 0; at < file.byteLength; ) {
    const length = words.getUint32(at + 4, true);
    yield [words.getUint32(at, true), new Uint8Array(file, at + 8, length)];
    at += 8 + length;
  }
}

/** The page's policy allows no new style element, but a sheet that it has may gain a rule. */
function addStyles(text) {
  const [sheet] = document.styleSheets;
  sheet.insertRule(`@media all {${text}}`, sheet.cssRules.length);
}

async function load(name) {
  const reply = await fetch(new URL(`${name}.chunk`, import.meta.url));
  if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
  const modules = [...modulesIn(await reply.arrayBuffer())];
  if (modules.at(-1)?.[0] === STYLES) addStyles(new TextDecoder().decode(modules.pop()[1]));
  const imports = { __wasm_split: initSync() };
  for (const [number, bytes] of modules) {
    if (!started.has(number)) started.set(number, WebAssembly.instantiate(bytes, imports));
  }
  await Promise.all(modules.map(([number]) => started.get(number)));
}

const loads = new Map();

/** A load that fails is forgotten, so that it can be tried again. */
function loadOnce(name) {
  if (!loads.has(name)) {
    loads.set(name, load(name));
    loads.get(name).catch(() => loads.delete(name));
  }
  return loads.get(name);
}

/** The function that the program calls for a chunk that is in these files. */
export function chunk(...names) {
  return async (callback, context) => {
    const results = await Promise.allSettled(names.map(loadOnce));
    const loaded = results.every(({ status }) => status === "fulfilled");
    initSync().__indirect_function_table.get(callback)(context, loaded);
  };
}
