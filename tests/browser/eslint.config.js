import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["book/html/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["book/page/*.js"], languageOptions: { sourceType: "script" } },
  // A test runs in Node, and sends some of its functions to the page.
  { files: ["tests/**", "book/lab/pack.js", "book/lab/marking/terminal/*"], languageOptions: { globals: globals.node } },
];
