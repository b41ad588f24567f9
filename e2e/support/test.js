// Every test gets a `game`, and fails on a script error, a missing text or a request to another origin.
import { test as base, expect } from "@playwright/test";
import { Game } from "./game.js";
import { play } from "./servers.js";

export { expect };

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await play();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  game: async ({ page, context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()));
    await use(new Game(page));
    expect(faults).toEqual([]);
    if (!page.isClosed()) expect(await page.content()).not.toContain("⟦");
  },
});
