// Times the app's engine, in Node, as it decides whether a grid can be filled. It is run by
// `cargo xtask bench wasm`, as `node first-fill.js GRID LIST`.

import { readFileSync } from "node:fs";
import process from "node:process";
import { URL } from "node:url";
import * as engine from "../../../target/web/engine/engine.js";

/** The first round also pays for compiling the engine, which a browser does only once. */
const ROUNDS = 6;

/**
 * @template T
 * @param {engine.Outcome<T>} outcome
 * @returns {T}
 */
function valueOf(outcome) {
  if (outcome.failure) {
    throw new Error(outcome.failure.text);
  }
  return /** @type {T} */ (outcome.value);
}

/**
 * @param {() => unknown} work
 * @returns {number}
 */
function secondsFor(work) {
  const began = process.hrtime.bigint();
  work();
  return Number(process.hrtime.bigint() - began) / 1e9;
}

/** @type {Uint8Array[]} */
const updates = [];
Object.assign(globalThis, {
  reportProgress: () => {},
  reportUpdate: (/** @type {Uint8Array} */ update) => updates.push(update),
});
const module = new URL("../../../target/web/engine/engine_bg.wasm", import.meta.url);
engine.initSync({ module: readFileSync(module) });

const [file, list] = process.argv.slice(2).map((name) => ({ name, bytes: readFileSync(name) }));
const words = {
  lists: [list],
  withBuiltin: false,
  minScore: 0,
  isBritish: false,
  personal: [],
  reading: {},
};
valueOf(engine.openEditor({ file, size: "", title: "", words, clues: [] }));
const step = () => valueOf(engine.stepEditor({ commands: [], updates, wantsClueHelp: false }));
const [check] = step().started;

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  updates.length = 0;
  // Loading afresh makes the search prepare its tables again, as the command line has to.
  const loading = secondsFor(() => valueOf(engine.loadWords(words)));
  rounds.push({ loading, search: secondsFor(() => valueOf(engine.runSearch(check))) });
}
rounds.shift();
rounds.sort((one, other) => one.search - other.search);

const { loading, search } = rounds[Math.floor(rounds.length / 2)];
process.stdout.write(`${step().view.status}: loaded in ${loading} s, searched for ${search} s\n`);
