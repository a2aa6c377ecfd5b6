// The messages between the page and a worker. The types of the jobs are generated from the Rust ones.

import type * as engine from "engine";

type Engine = typeof engine;
export type JobName = Exclude<keyof Engine, "default" | "initSync">;
export type RequestOf<Name extends JobName> = Parameters<Engine[Name]>[0];
export type ValueOf<Name extends JobName> = NonNullable<ReturnType<Engine[Name]>["value"]>;

export interface Progress {
  /** A rough share of the work, from 0 to 1. */
  covered: number;
  found: number;
}

export type ToWorker =
  { kind: "start"; module: WebAssembly.Module } | { kind: "run"; name: JobName; request: unknown };

export type FromWorker =
  | { kind: "progress"; progress: Progress }
  | { kind: "update"; update: Uint8Array }
  | { kind: "done"; outcome: engine.Outcome<unknown> };
