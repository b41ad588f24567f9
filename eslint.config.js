import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "crates/saolei/site/", "dist/", "test-results/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser } } },
  { files: ["bindings/js/tests/**", "e2e/**", "xtask/**"], languageOptions: { globals: { ...globals.node } } },
];
