// Checks, lowers and minifies the site's styles and scripts for `cargo xtask web`.
// It reads one job as JSON from standard input, and writes the result to standard output.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** The oldest browsers supported: Safari 16.4, the Chrome of its time, and the first Firefox with module workers. */
const OLDEST = { safari: [16, 4], ios: [16, 4], chrome: [111, 0], firefox: [114, 0] };

/** What a browser would drop in silence, and Lightning CSS lets through: unknown properties and wrong values. */
async function mistakes(name, code) {
  const { generate, lexer, parse, walk } = await import("css-tree");
  const { Features, transform } = await import("lightningcss");
  // CSSTree passes over a nested rule that does not begin with `&`.
  const flat = transform({ filename: name, code: Buffer.from(code), include: Features.Nesting }).code;
  const found = [];
  walk(parse(String(flat)), {
    visit: "Declaration",
    enter(node) {
      // A condition may name what no browser has, and at-rules such as @property hold descriptors.
      if (this.atrulePrelude || !this.rule || node.property.startsWith("--")) return;
      const [fault, value] = [lexer.matchDeclaration(node).error?.name, generate(node.value)];
      const report = (message) => found.push(`${name}: ${generate(this.rule.prelude)}: ${message}`);
      if (fault === "SyntaxReferenceError") report(`there is no property ${node.property}`);
      if (fault === "SyntaxMatchError" && !/\b(var|env)\(/.test(value)) report(`${node.property} cannot be ${value}`);
    },
  });
  return found;
}

/** One stylesheet made of `sheets`, which are pairs of a name and its code. */
export async function styles({ sheets }) {
  const { bundleAsync } = await import("lightningcss");
  const sources = new Map([["all", sheets.map(([name]) => `@import ${JSON.stringify(name)};`).join("")], ...sheets]);
  const version = ([major, minor]) => (major << 16) | (minor << 8);
  const { code, warnings } = await bundleAsync({
    filename: "all",
    resolver: { resolve: (name) => name, read: (name) => sources.get(name) },
    targets: Object.fromEntries(Object.entries(OLDEST).map(([name, oldest]) => [name === "ios" ? "ios_saf" : name, version(oldest)])),
    minify: true,
  }).catch((error) => {
    throw new Error(`${error.fileName}:${error.loc?.line}: ${error.message}`);
  });
  const faults = warnings.map(({ loc, message }) => `${loc.filename}:${loc.line}: ${message}`);
  for (const sheet of sheets) faults.push(...(await mistakes(...sheet)));
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return String(code);
}

/** A script, given as `code`, or as the `path` of a module that is joined with all that it imports. */
export async function script({ name, code, path }) {
  const { build, formatMessages } = await import("esbuild");
  const { outputFiles, warnings } = await build({
    ...(path ? { entryPoints: [path], bundle: true } : { stdin: { contents: code, sourcefile: name } }),
    target: Object.entries(OLDEST).map(([browser, oldest]) => browser + oldest.join(".")),
    format: "esm",
    charset: "utf8",
    minify: true,
    write: false,
    logLevel: "silent",
    // wasm-bindgen lists a module once for each function that is imported from it, with the same value.
    logOverride: path ? { "duplicate-object-key": "silent" } : {},
  });
  if (warnings.length > 0) throw new Error((await formatMessages(warnings, { kind: "warning" })).join(""));
  return outputFiles[0].text;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const job = JSON.parse(readFileSync(0, "utf8"));
  try {
    process.stdout.write(await (job.sheets ? styles(job) : script(job)));
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
