// The package's entry in Node.js. It awaits nothing, so that `require` can load it too.

import { use } from "./engine.js";

const { readFileSync } = Reflect.get(globalThis, "process").getBuiltinModule("node:fs");
use(new WebAssembly.Module(readFileSync(new URL("./saolei.wasm", import.meta.url))));

export * from "./api.js";
