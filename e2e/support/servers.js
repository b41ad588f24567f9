// The two ways that the site is served: by the program, and as plain files.
// SAOLEI names the program. SAOLEI_SITE may name a folder from `cargo xtask web --draft`, to stand in for its site.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

export const saolei = (args, input) => execFileSync(process.env.SAOLEI, args, { input, encoding: "utf8" });

/** `saolei play`, with the site that it embeds. */
export async function program() {
  const server = spawn(process.env.SAOLEI, ["play", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(server.stdout, "data");
  return { url: String(line).match(/http:\/\/[\d.:]+/)[0] + "/", stop: () => server.kill() };
}

/** Serves the site under test at the root of an origin. */
export const play = () => (process.env.SAOLEI_SITE ? fileServer({ path: "/" }) : program());

const filesIn = (folder) => new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));

/** The files that `write` leaves in an empty folder, by name. */
function written(write) {
  const folder = mkdtempSync(join(tmpdir(), "saolei-"));
  try {
    write(folder);
    return filesIn(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The files of the site under test, by name. */
export const siteFiles = () => (process.env.SAOLEI_SITE ? filesIn(process.env.SAOLEI_SITE) : written((folder) => saolei(["site", folder])));

/**
 * The files of the site of release 62d8ce8, by name. They are kept as a fixture, since a checkout may have no history:
 * `git archive 62d8ce8:crates/saolei/site | gzip -9n`.
 */
export function releasedSite() {
  const input = readFileSync(new URL("../fixtures/site-62d8ce8.tar.gz", import.meta.url));
  return written((cwd) => execFileSync("tar", ["-xzf", "-"], { cwd, input }));
}

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * A plain file server with `files` under `path`. Its `files`, and its `redirects` from one name to another, may be
 * changed while it runs.
 */
export async function fileServer({ files = siteFiles(), path = "/games/mines/" } = {}) {
  const host = { files, redirects: new Map() };
  const server = createServer((request, response) => {
    const asked = request.url.startsWith(path) ? request.url.slice(path.length).replace(/\?.*/, "") : undefined;
    if (host.redirects.has(asked)) return response.writeHead(302, { location: path + host.redirects.get(asked) }).end();
    const name = asked?.replace(/(^|\/)$/, "$1index.html") ?? "";
    response.writeHead(host.files.has(name) ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(host.files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${path}`, stop });
}
