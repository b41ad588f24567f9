// Starts the game, then makes it available offline. The build fills in the file names.
import init, { start } from "./page-4fc78ccb5fe82f4f.js";

try {
  await init({ module_or_path: new URL("page-b75511ad8cdf36ae.wasm", import.meta.url) });
  start(new URL("worker-loader-17d0b7f820f3d85e.js", import.meta.url).href);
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
