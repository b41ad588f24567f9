// The two ways that the site is served: by the program, and as plain files.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

export const saolei = (args, input) => execFileSync(process.env.SAOLEI, args, { input, encoding: "utf8" });

export async function play() {
  const server = spawn(process.env.SAOLEI, ["play", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(server.stdout, "data");
  return { url: String(line).match(/http:\/\/[\d.:]+/)[0] + "/", stop: () => server.kill() };
}

/** The files that `saolei site` writes, by name. */
export function siteFiles() {
  const folder = mkdtempSync(join(tmpdir(), "saolei-"));
  saolei(["site", join(folder, "site")]);
  const files = new Map(readdirSync(join(folder, "site")).map((name) => [name, readFileSync(join(folder, "site", name))]));
  rmSync(folder, { recursive: true });
  return files;
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/** A plain file server with the site under a sub-path. Its `files` may be changed while it runs. */
export async function fileServer() {
  const host = { files: siteFiles() };
  const server = createServer((request, response) => {
    const name = request.url.startsWith("/games/mines/") ? request.url.slice("/games/mines/".length) || "index.html" : "";
    response.writeHead(host.files.has(name) ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(host.files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/games/mines/`, stop });
}
