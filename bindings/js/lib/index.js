// The package's entry, except in Node.js, which has `node.js`.

import { imports, use } from "./engine.js";

// Bundlers know this form, and copy the file.
const url = new URL("./saolei.wasm", import.meta.url);
const response = await fetch(url);
if (!response.ok) throw new Error(`could not fetch ${url}: status ${response.status}`);
const { module, instance } = await WebAssembly.instantiate(await response.arrayBuffer(), imports);
use(module, instance);

export * from "./api.js";
