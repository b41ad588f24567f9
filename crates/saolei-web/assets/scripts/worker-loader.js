// Runs the solver's module in a Web Worker. The build fills in the file names.
import init, { respond } from "./{{worker.js}}";

const ready = init({ module_or_path: new URL("{{worker.wasm}}", import.meta.url) });

/** @param {MessageEvent<Uint8Array>} event */
async function answer(event) {
  try {
    await ready;
    if (!respond(event.data, (message) => postMessage(message))) throw new Error("the request made no sense");
  } catch (error) {
    // Anything but bytes tells the page that this worker is no more use.
    postMessage(String(error));
  }
}

onmessage = answer;
