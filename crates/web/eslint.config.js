// Paths here are relative to `crates`, so that the player in `formats` is covered too.

import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error" } },
  {
    files: ["formats/player/**/*.js", "web/app/**/*.{ts,tsx}"],
    languageOptions: { globals: globals.browser },
    rules: {
      // A puzzle's text must never become markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
      "no-restricted-syntax": ["error", "JSXAttribute[name.name='dangerouslySetInnerHTML']"],
    },
  },
];
