// Starts the game, then makes it available offline. The build fills in the file names.
import init, { start } from "./page-0a965e799a1cb577.js";

try {
  await init({ module_or_path: new URL("page-35dc2b593e0dc734.wasm", import.meta.url) });
  start(new URL("worker-loader-1e6b61ed6b41ee66.js", import.meta.url).href);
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
