// The package's entry for browsers and bundlers. Node.js prefers `node.js`.

import { imports, use } from "./engine.js";

/** @returns {Promise<BufferSource>} */
async function load() {
  // Bundlers know this form, and copy the file.
  const url = new URL("./saolei.wasm", import.meta.url);
  // An import of `node:fs` would trip a bundler that builds for browsers.
  const files = Reflect.get(globalThis, "process")?.getBuiltinModule?.("node:fs/promises");
  if (files && url.protocol === "file:") return files.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`could not fetch ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

const { module, instance } = await WebAssembly.instantiate(await load(), imports);
use(module, instance);

export * from "./api.js";
