// Starts the game, shows a notice if it fails, and makes it available offline. The build fills in
// the file names and the languages.
import init, { start } from "./{{page.js}}";

/** @typedef {{code: string, name: string, tag: string, files: string[], manifest: string}} Language */

/** @type {Language[]} */
const languages = JSON.parse(`{{languages}}`);

/** By then the game is up and the network is quiet. */
const SETTLED_MS = 1000;

/** The notice's title, text and button. The page replaces them once it has its language. */
let crashTexts = ["Saolei could not start · 扫雷无法启动", "Reload the page, or try a newer browser. 请重新加载页面，或换用较新的浏览器。", "Reload · 重新加载"];

/** This is outside the page's own code, which cannot be trusted after a failure. */
function showCrash() {
  if (document.getElementById("crash")) return;
  const [title, text, button] = ["h2", "p", "button"].map((tag, i) => Object.assign(document.createElement(tag), { textContent: crashTexts[i] }));
  Object.assign(button, { className: "primary", onclick: () => location.reload() });
  const body = Object.assign(document.createElement("div"), { className: "body" });
  const dialog = Object.assign(document.createElement("dialog"), { id: "crash" });
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", crashTexts[0]);
  dialog.onclose = () => dialog.showModal();
  body.append(title, text, button);
  dialog.append(body);
  document.body.append(dialog);
  dialog.showModal();
  dispatchEvent(new Event("saolei-crash"));
}

/**
 * Browsers report their own remarks, and the errors of extensions and of scripts that an app has
 * put into the page, in the same way as ours.
 * @param {unknown} error
 */
function report(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const isForeign = !stack || /-extension:|webkit-masked-url:/.test(stack);
  if (!isForeign || stack.includes(".wasm") || error instanceof WebAssembly.RuntimeError) showCrash();
}

addEventListener("error", ({ error }) => report(error));
addEventListener("unhandledrejection", ({ reason }) => report(reason));

/** @type {Map<string, Promise<string>>} */
const fetched = new Map();

/**
 * @param {string} file
 * @returns {Promise<string>}
 */
function fetchOnce(file) {
  const text = fetched.get(file) ?? fetch(file).then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))));
  fetched.set(file, text);
  text.catch(() => fetched.delete(file));
  return text;
}

/** @type {Promise<unknown> | undefined} */
let restStyles;

/** @returns {Promise<unknown>} */
function addRestStyles() {
  restStyles ??= new Promise((onload, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "{{style-rest.css}}", onload });
    link.onerror = (event) => {
      link.remove();
      restStyles = undefined;
      reject(event);
    };
    document.head.append(link);
  });
  return restStyles;
}

/**
 * @param {Language} language
 * @param {boolean} whole Whether more is wanted than play needs. The styles of those places then come too.
 * @returns {Promise<string>}
 */
async function texts(language, whole) {
  const parts = Promise.all(language.files.slice(0, whole ? undefined : 1).map(fetchOnce));
  return (await Promise.all([parts, whole && addRestStyles()]))[0].join("");
}

/**
 * @param {string} tag
 * @param {string[]} notice
 */
function translate(tag, ...notice) {
  crashTexts = notice;
  document.documentElement.lang = tag;
  const manifest = languages.find((language) => language.tag === tag)?.manifest;
  if (manifest) document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
}

/** Fetches the language that the page is most likely to ask for, while the page itself is on its way. */
function prefetch() {
  const chosen = localStorage.getItem("saolei.settings")?.match(/^language=(.*)$/m)?.[1];
  const [likely] = [chosen, navigator.language.split("-")[0]].flatMap((code) => languages.filter((language) => language.code === code));
  if (likely) fetchOnce(likely.files[0]);
}

/**
 * Empties the cache in which the service worker leaves a shared picture, whether or not one is wanted.
 * @param {boolean} isWanted
 * @returns {Promise<File>} The picture, or an empty file, which the page reports as lost.
 */
async function takeShared(isWanted) {
  const cacheName = `saolei-share ${new URL("./", location.href)}`;
  const parts = [];
  try {
    try {
      const response = isWanted ? await caches.match("share", { cacheName }) : undefined;
      if (response) parts.push(await response.arrayBuffer());
    } finally {
      await caches.delete(cacheName);
    }
  } catch {
    // Storage is blocked, or the origin is not a secure one.
  }
  return new File(parts, "");
}

try {
  prefetch();
} catch {
  // With storage blocked, the page fetches its language a moment later.
}
try {
  // The service worker comes here with a picture that was shared to the installed app.
  const isShare = location.search === "?shared";
  if (isShare) history.replaceState(null, "", location.pathname + location.hash);
  const shared = isShare && takeShared(true);
  await init({ module_or_path: new URL("{{page.wasm}}", import.meta.url) });
  const [worker, scanner] = ["{{worker-loader.js}}", "{{scanner-loader.js}}"].map((name) => new URL(name, import.meta.url).href);
  if (!(await start({ worker, scanner, languages, texts, translate }))) showCrash();
  else if (shared) dispatchEvent(new CustomEvent("saolei-share", { detail: [await shared] }));
  // Opening the caches would hold up the start.
  if (!shared) setTimeout(takeShared, SETTLED_MS, false);
} catch (error) {
  showCrash();
  throw error;
}

// The offline copy includes the solver, so it waits.
setTimeout(async () => {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Without service workers the game still plays online.
  }
}, SETTLED_MS);
