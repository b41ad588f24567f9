import assert from "node:assert/strict";
import { test } from "node:test";
import { script, styles } from "./minify.js";

const css = (...codes) => styles({ sheets: codes.map((code, index) => [`${index}.css`, code]) });

test("styles keep their order, and strings keep their spaces and comment marks", async () => {
  assert.equal(await css("b { top: 0 } /* gone */", 'a::after { content: "a  /* b */" }'), 'b{top:0}a:after{content:"a  /* b */"}');
});

test("what the oldest browsers lack is lowered", async () => {
  const built = await css(":root { color-scheme: light dark; --ink: light-dark(#111, #eee); & a { mask: var(--art); user-select: none } }");
  assert.doesNotMatch(built, /light-dark\(|&/);
  for (const part of ["prefers-color-scheme:dark", "-webkit-mask:", "-webkit-user-select:"]) assert.ok(built.includes(part), part);
  assert.doesNotMatch(await script({ name: "a.js", code: "using a = open(); a.read();" }), /\busing a\b/);
});

test("invalid styles are refused, with their place", async () => {
  for (const [code, message] of [
    ["a { color red; }", /:2: /],
    ["a { top: 0 } }", /:2: /],
    ["a:hovre { top: 0 }", /:2: .*hovre/],
    ["@meida print { a { top: 0 } }", /:2: .*meida/],
    ["a { colour: red }", /a: there is no property colour/],
    ["a { & b { width: 10 px } }", /a b: width cannot be 10 px/],
    ["a { b { display: flx } }", /display cannot be flx/],
    ["a { @media print { display: flx } }", /display cannot be flx/],
  ]) {
    await assert.rejects(css("b { top: 0 }", `\n${code}`), (error) => error.message.startsWith("1.css:") && message.test(error.message), code);
  }
});

test("an invalid script is refused, with its place", async () => {
  await assert.rejects(script({ name: "a.js", code: "\nlet = = 1" }), /a\.js:2/);
});
