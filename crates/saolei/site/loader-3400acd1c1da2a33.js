// Starts the game, then makes it available offline. The build fills in the file names.
import init, { start } from "./page-c0f474852613a310.js";

try {
  await init({ module_or_path: new URL("page-2322e2b7c0e8df55.wasm", import.meta.url) });
  start(new URL("worker-loader-a4eb81de12da3265.js", import.meta.url).href);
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
