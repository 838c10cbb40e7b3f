import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // The oldest browsers that have WebAssembly SIMD read no newer syntax.
    languageOptions: { ecmaVersion: 2021 },
    // tsc knows the browser's names, and checks them.
    rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" },
  },
];
