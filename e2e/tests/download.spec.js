// What a first visit downloads before it can play. It is always the program's own site that is measured, never a draft.
import { program } from "../support/servers.js";
import { expect, test } from "../support/test.js";

const BUDGET = 250_000;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

for (const locale of ["en-US", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the download until playable is at most ${BUDGET / 1000} KB`, async ({ game, page, context, server: usual }) => {
      // The solver's worker is never let through, which shows that play does not wait for it.
      const isSolver = (url) => new URL(url).pathname.startsWith("/worker-");
      await context.route(isSolver, () => {});
      const requests = [];
      context.on("request", (request) => isSolver(request.url()) || requests.push(request));

      // Each new server takes seconds to compress the site.
      const server = process.env.SAOLEI_SITE ? await program() : { url: usual.url, stop() {} };
      const files = [];
      try {
        await game.open(undefined, server.url);
        const covered = await game.cell([4, 4]).getAttribute("aria-label");
        await game.click([4, 4]);
        await expect(game.cell([4, 4])).not.toHaveAttribute("aria-label", covered);
        for (const request of [...requests]) {
          const coding = await (await request.response()).headerValue("content-encoding");
          files.push({ name: request.url().slice(server.url.length) || "index.html", coding, bytes: (await request.sizes()).responseBodySize });
        }
        await page.close();
      } finally {
        server.stop();
      }

      const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
      const share = ({ name, bytes }) => `${kilobytes(bytes).padStart(10)} ${((100 * bytes) / total).toFixed(0).padStart(3)}%  ${name}`;
      console.log([`Download until playable (${locale}): ${kilobytes(total)} of brotli`, ...files.sort((a, b) => b.bytes - a.bytes).map(share)].join("\n"));
      expect(files[0]).toMatchObject({ name: expect.stringMatching(/^page-.*\.wasm$/), coding: "br" });
      expect(total).toBeLessThanOrEqual(BUDGET);
    });
  });
}
