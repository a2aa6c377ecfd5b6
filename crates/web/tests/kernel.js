// Runs the word filter's property test in WebAssembly. `cargo xtask platform wasm` builds the module.
//
// Rust's test harness cannot pick a test or print on this target. So the test is exported, and is
// called directly. If it fails, it traps, and Node ends with an error.

/* global WebAssembly */

import { readFileSync } from "node:fs";
import process from "node:process";

const TEST = "check_every_kernel";

const compiled = new WebAssembly.Module(readFileSync(process.argv[2]));

// The module imports a clock, and the glue of wasm-bindgen. This test has no use for either.
/** @type {Record<string, Record<string, () => never>>} */
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(compiled)) {
  imports[module] ??= {};
  imports[module][name] = () => {
    throw new Error(`the test has called ${name}`);
  };
}

const { exports } = new WebAssembly.Instance(compiled, imports);
const name = Object.keys(exports).find((name) => name.startsWith(TEST));
if (name === undefined) {
  throw new Error(`the module does not export ${TEST}`);
}
/** @type {() => void} */ (exports[name])();
process.stdout.write(`${TEST} ... ok\n`);
