// Runs the reader of pictures in a Web Worker. The build fills in the file names.
import init, { respond } from "./{{scanner.js}}";

const ready = init({ module_or_path: new URL("{{scanner.wasm}}", import.meta.url) });

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @returns {Promise<ImageData | undefined>}
 */
async function decode(file) {
  const picture = await createImageBitmap(new Blob([file]));
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  canvas?.drawImage(picture, 0, 0);
  picture.close();
  return canvas?.getImageData(0, 0, width, height);
}

/** @param {MessageEvent<Uint8Array>} event */
async function answer(event) {
  try {
    await ready;
    postMessage(await respond(event.data, decode));
  } catch (error) {
    // Anything but bytes tells the page that this worker is no more use.
    postMessage(String(error));
  }
}

onmessage = answer;
