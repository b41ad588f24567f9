// The browser calls that are made of callbacks or that some browsers lack. `browser.rs` declares them.

/** @type {(() => void)[]} */
const waiting = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => waiting.shift()?.();

/**
 * For 0 ms a message does the waking, since timers are held back in a tab that has just been hidden.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function sleep(ms) {
  return new Promise((wake) => {
    if (ms > 0) return void setTimeout(wake, ms);
    waiting.push(wake);
    channel.port2.postMessage(0);
  });
}

/** @returns {Promise<unknown>} */
export function frame() {
  return document.hidden ? sleep(0) : new Promise(requestAnimationFrame);
}

/**
 * Without Web Locks, as on a plain http host, every lock is free. A tab then learns that its game
 * was taken over when it next saves, and never takes it back unasked.
 * @param {string} name
 * @param {boolean} ifAvailable
 * @param {boolean} steal
 * @returns {{granted: Promise<boolean>, stolen: Promise<void>, release: () => void}}
 */
export function lock(name, ifAvailable, steal) {
  const waits = !ifAvailable && !steal;
  const given = new AbortController();
  const released = new Promise((resolve) => (given.signal.onabort = resolve));
  /** @type {() => void} */
  let lose = () => {};
  const stolen = new Promise((resolve) => (lose = () => resolve(undefined)));
  const granted = new Promise((resolve) => {
    let isHeld = false;
    /** @param {Lock | null} held */
    const hold = (held) => {
      resolve((isHeld = Boolean(held)));
      return held && released;
    };
    const request = async () => navigator.locks.request(name, waits ? { signal: given.signal } : { ifAvailable, steal }, hold);
    request().catch(() => (isHeld ? lose() : waits || resolve(true)));
  });
  return { granted, stolen, release: () => given.abort() };
}

/** @returns {Promise<boolean>} */
export async function persist() {
  return navigator.storage.persist();
}

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
  return true;
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser needs the address until the download has begun, and does not say when that is.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {boolean} */
export function canShare() {
  return "share" in navigator;
}

/**
 * @param {string | File} what
 * @returns {Promise<boolean>} Whether the share sheet was shown, even if the player closed it.
 */
export async function share(what) {
  try {
    await navigator.share(what instanceof File ? { files: [what] } : { text: what });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * Saves a picture as a PNG. On a phone the share sheet does that, and leads to chat programs too.
 * @param {string} name
 * @param {string} src
 */
export async function savePicture(name, src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  canvas.toBlob(async (png) => png && ((isTouched() && (await share(new File([png], name, png)))) || download(name, [png])));
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>} The file, or all the files under the folder that are not hidden.
 */
async function filesOf(entry) {
  if (entry.isFile) return [await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.filter(({ name }) => !name.startsWith(".")).map(filesOf))));
  }
}

/**
 * @param {DataTransfer} data
 * @returns {Promise<File[]>} What was dropped or pasted, with each folder's files in its place.
 */
export async function transferred(data) {
  const each = [...data.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesOf(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(each)).flat();
}

/** @returns {Promise<File[]>} The picture on the clipboard, or else its text. */
export async function pasted() {
  const [item] = await navigator.clipboard.read();
  return [new File([await item.getType(item.types.find((type) => type.startsWith("image/")) ?? "text/plain")], "")];
}

let picture = "";

/**
 * @param {BlobPart} bytes
 * @returns {string} An address for a picture, which holds until the next one is asked for.
 */
export function pictureAddress(bytes) {
  URL.revokeObjectURL(picture);
  return (picture = URL.createObjectURL(new Blob([bytes])));
}

/** @type {(Event & {prompt?: () => Promise<unknown>}) | undefined} */
let installation;
addEventListener("beforeinstallprompt", (event) => (installation = event));

/** @returns {boolean} Whether the browser has a prompt to show. */
export function install() {
  const asked = installation?.prompt?.().catch(() => {});
  installation = undefined;
  return Boolean(asked);
}

/** @param {number} ms */
export function vibrate(ms) {
  navigator.vibrate?.(ms);
}

/** @returns {boolean} */
export function isTouched() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * @param {string} tag The page's language.
 * @param {number} date
 * @param {boolean} weekday
 * @returns {string} The name of the date's day of the week, or else of its month and year, in UTC.
 */
export function namePart(tag, date, weekday) {
  return new Date(date).toLocaleDateString(tag, { timeZone: "UTC", ...(weekday ? { weekday: "short" } : { month: "long", year: "numeric" }) });
}

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/**
 * @param {string} tag The page's language.
 * @param {number} date
 * @param {boolean} withTime
 * @param {boolean} utc
 * @returns {string}
 */
export function formatDate(tag, date, withTime, utc) {
  const key = [tag, withTime, utc].join();
  // The browser's own region sets the order of day and month, if it is of this language.
  const locale = navigator.language.startsWith(tag.split("-")[0]) && !navigator.language.includes("@") ? navigator.language : tag;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: withTime ? "short" : undefined, timeZone: utc ? "UTC" : undefined });
  formats.set(key, format);
  return Number.isNaN(new Date(date).getTime()) ? "" : format.format(date);
}
