// Pictures for the page to read. All are screenshots of the page itself.

/** Runs in the page. Pastes a file, which is given as Base64, as the clipboard would. */
export function paste(base64) {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], "image.png"));
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

/** A Beginner position with flags, whose next move takes two numbers. */
export const STUCK = "#/analyse/9x9x10/001f-0012-0001-1102-f101-2211";

/** A screenshot of the whole window, with the position at `address` and nothing drawn on it. */
export async function screenshotOf(page, address, options) {
  await page.goto(`./${address}`);
  await page.locator("#verdict").waitFor();
  await page.evaluate(() => document.querySelectorAll(".mark, .odds").forEach((cell) => cell.classList.remove(...[...cell.classList].filter((name) => /^(mark|odds)/.test(name)))));
  return page.screenshot({ animations: "disabled", ...options });
}
