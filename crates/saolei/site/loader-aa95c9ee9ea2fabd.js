// Starts the game, then makes it available offline. The build fills in the file names.
import init, { start } from "./page-972b8de7817b1f1a.js";

try {
  await init({ module_or_path: new URL("page-41125b4c263d682e.wasm", import.meta.url) });
  start(new URL("worker-loader-3da6bc6de0763b5a.js", import.meta.url).href);
} catch (error) {
  document.getElementById("failed")?.removeAttribute("hidden");
  throw error;
}

// The offline copy includes the solver, so it waits until the game is up and the network is quiet.
setTimeout(() => {
  try {
    navigator.serviceWorker.register("sw.js").catch(() => {});
  } catch {
    // Without service workers the game still plays online.
  }
}, 1000);
