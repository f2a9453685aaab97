import js from "@eslint/js";
import globals from "globals";
import imports from "./tools/page/import-rules.js";

const CORE = "static/js/core/**";
const TIMERS = ["setTimeout", "clearTimeout", "setInterval", "clearInterval"];
// A sentence to translate cannot be broken, so it may have a long line to itself.
const LONE_SENTENCE = /^\s*"[^"]*",$/.source;

export default [
  { ignores: [".venv", "static/dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
  {
    ignores: ["static/js/net/flags.js", "static/js/net/packs.js"],
    rules: { "max-len": ["error", { code: 110, ignorePattern: LONE_SENTENCE }] },
  },
  { ignores: ["static/js/**"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["static/js/**/*.js"], ignores: [CORE], languageOptions: { globals: globals.browser } },
  {
    files: ["static/js/**/*.js"],
    plugins: { imports },
    rules: { "imports/layers": "error", "imports/no-circles": "error" },
  },
  {
    // No DOM: any other global is undefined here.
    files: [`${CORE}/*.js`],
    languageOptions: {
      globals: Object.fromEntries([...TIMERS, "URLSearchParams"].map((name) => [name, false])),
    },
    rules: { "no-restricted-globals": ["error", "globalThis"] },
  },
  {
    // Two tables can stand on one page.
    files: ["static/js/table/**/*.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "ImportSpecifier[imported.name=/[bB]yId$/]",
          message: "A table reaches the page through its own elements.",
        },
        {
          selector: "MemberExpression[object.name=document][property.name=/^(getElement|querySelector)/]",
          message: "A table reaches the page through its own elements.",
        },
        { selector: "Program > VariableDeclaration[kind=let]", message: "State belongs to one table." },
      ],
    },
  },
];
