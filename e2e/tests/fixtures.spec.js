import { createHash } from "node:crypto";
import { expect, test } from "@playwright/test";
import { releasedSite } from "../support/servers.js";

/** What `git rev-parse 62d8ce8:crates/saolei/site` prints. It is a hash of the files, so checking it needs no history. */
const RELEASED_TREE = "7a4d42ed34b10901cd9f44c6122a95be8a6822ab";

const gitId = (kind, bytes) => createHash("sha1").update(`${kind} ${bytes.length}\0`).update(bytes).digest();

test("the kept site is that of release 62d8ce8, byte for byte", () => {
  const files = releasedSite();
  const entries = [...files.keys()].sort().flatMap((name) => [Buffer.from(`100644 ${name}\0`), gitId("blob", files.get(name))]);
  expect(gitId("tree", Buffer.concat(entries)).toString("hex")).toBe(RELEASED_TREE);
});
