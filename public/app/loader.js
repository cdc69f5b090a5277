// Starts the program, and loads into it the chunks' files, which `pack/src/bundle.rs` describes.
import init from "./main.js";

const STYLES = 0xffffffff;
const HEADER = 8;
/** On a slow line, the rest of the program takes about as long to come as a new request does. */
const NEARLY_ALL = 0.8;

let program;
/** By number. Chunks share modules, and a second start would reset a module's data. */
const started = new Map();
const loads = new Map();

/** Gives each part of a file as soon as it has come, so that it is compiled while the rest does. */
async function* partsOf({ body }) {
  const reader = body.getReader();
  let held = new Uint8Array();
  for (let read; !(read = await reader.read()).done; ) {
    const rest = held;
    held = new Uint8Array(rest.length + read.value.length);
    held.set(rest);
    held.set(read.value, rest.length);
    while (held.length >= HEADER) {
      const words = new DataView(held.buffer, held.byteOffset);
      const end = HEADER + words.getUint32(4, true);
      if (held.length < end) break;
      yield [words.getUint32(0, true), held.subarray(HEADER, end)];
      held = held.subarray(end);
    }
  }
}

/** The page's policy allows no new style element, but a sheet that it has may gain a rule. */
function addStyles(text) {
  const [sheet] = document.styleSheets;
  sheet.insertRule(`@media all {${text}}`, sheet.cssRules.length);
}

async function fetchAndStart(name) {
  const reply = await fetch(new URL(`${name}.chunk`, import.meta.url));
  if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
  const imports = { __wasm_split: await program };
  const modules = [];
  for await (const [number, bytes] of partsOf(reply)) {
    if (number === STYLES) {
      // The styles of `a_b` come after those of `a`.
      if (name.includes("_")) await load(name.split("_")[0]);
      addStyles(new TextDecoder().decode(bytes));
    } else {
      if (!started.has(number)) started.set(number, WebAssembly.instantiate(bytes, imports));
      modules.push(started.get(number));
    }
  }
  await Promise.all(modules);
}

/** A load that fails is forgotten, so that it can be tried again. */
function load(name) {
  if (!loads.has(name)) {
    loads.set(name, fetchAndStart(name));
    loads.get(name).catch(() => loads.delete(name));
  }
  return loads.get(name);
}

/** The function that the program calls for a chunk that is in these files. */
export function chunk(...names) {
  return async (callback, context) => {
    const results = await Promise.allSettled(names.map(load));
    const loaded = results.every(({ status }) => status === "fulfilled");
    (await program).__indirect_function_table.get(callback)(context, loaded);
  };
}

/**
 * The first page's chunks are asked for as the program's last bytes come. The line then never rests,
 * and the program starts and opens its socket while they are on their way.
 */
export async function start({ href, dataset }, [firstChunks = [], nextChunk]) {
  const reply = await fetch(href);
  const reader = reply.clone().body.getReader();
  program = init({ module_or_path: reply });
  for (let left = dataset.bytes * NEARLY_ALL; left > 0; ) {
    left -= (await reader.read()).value?.length ?? left;
  }
  reader.cancel();
  Promise.allSettled(firstChunks.map(load)).then(() => nextChunk && void load(nextChunk));
  await program;
}
