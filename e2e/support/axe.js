import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/**
 * Fails if axe-core finds anything on the page.
 * @param {import("@playwright/test").Page} page
 * @param {string} [screen] Names it in a failure.
 */
export async function audit(page, screen = "") {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes.map((node) => node.target)}`)).toEqual([]);
}
