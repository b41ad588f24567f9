// WebKitGTK, the engine of Safari, driven through WebDriver on a screen of its own. Playwright needs a patched WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

const BUTTONS = { left: 0, right: 2 };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class Window {
  constructor(send) {
    this.send = send;
  }

  goto(url) {
    return this.send("POST", "/url", { url });
  }

  reload() {
    return this.send("POST", "/refresh", {});
  }

  /** Runs `work` in the page. */
  evaluate(work, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /**
   * Moves the pointer to the middle of an element, and clicks there. The driver's `pointerUp` lets go of the left button
   * whichever is named, so any other stays down for good: a right click must be a session's last, and no chord can be made.
   */
  async click(selector, button = "left") {
    const origin = await this.send("POST", "/element", { using: "css selector", value: selector });
    const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: BUTTONS[button] }))];
    await this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }] });
  }

  async screenshot() {
    return Buffer.from(await this.send("GET", "/screenshot"), "base64");
  }
}

/** Gives `use` a browser window, and then closes all that it started. What those programs say goes to `log`. */
export async function withWebKit(use, log) {
  const [port, TMPDIR] = [await freePort(), mkdtempSync(join(tmpdir(), "saolei-"))];
  const screen = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
  const driver = spawn(process.env.XVFB_RUN ?? "xvfb-run", [...screen, process.env.WEBKIT_DRIVER ?? "WebKitWebDriver", `--port=${port}`], {
    // A process group of its own lets the screen, the driver and the browser be ended together.
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
    env: { ...process.env, TMPDIR, LANG: "C.UTF-8", LC_ALL: "C.UTF-8", LANGUAGE: "en_US", GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  driver.stderr.on("data", log);
  await once(driver, "spawn");
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(90_000) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    // With no browser named, the driver starts its own MiniBrowser with --automation.
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 20_000 } } } });
    const window = new Window((method, path, body) => send(method, `/session/${sessionId}${path}`, body));
    await window.send("POST", "/window/rect", { width: 1280, height: 800 });
    await use(window);
    await window.send("DELETE", "");
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
    rmSync(TMPDIR, { recursive: true, force: true, maxRetries: 3 });
  }
}
