// Runs the solver's module in a Web Worker. The build fills in the file names.
import init, { respond } from "./worker-b459fcc9caa8498c.js";

const ready = init({ module_or_path: new URL("worker-9e9ae72b2c42381b.wasm", import.meta.url) });

/** @param {MessageEvent<Uint8Array>} event */
async function answer(event) {
  try {
    await ready;
    postMessage(respond(event.data));
  } catch (error) {
    // Anything but bytes tells the page that this worker is no more use.
    postMessage(String(error));
  }
}

onmessage = answer;
