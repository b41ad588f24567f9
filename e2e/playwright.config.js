import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/browser.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  // Drawing animations without a GPU would take much of the tests' time.
  use: { launchOptions, viewport: { width: 1280, height: 720 }, locale: "en-US", reducedMotion: "reduce", serviceWorkers: "block", actionTimeout: 20_000 },
});
