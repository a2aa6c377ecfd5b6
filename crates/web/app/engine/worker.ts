// What runs in a worker. It does one job after another, in the order in which they come.

import * as engine from "engine";
import type { FromWorker, ToWorker } from "./messages";

function send(message: FromWorker): void {
  postMessage(message);
}

// The engine calls these while it works.
Object.assign(globalThis, {
  reportProgress: (covered: number, found: number) =>
    send({ kind: "progress", progress: { covered, found } }),
  reportUpdate: (update: Uint8Array) => send({ kind: "update", update }),
});

// If the engine fails, its error is left uncaught. The page then replaces this worker.
addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    engine.initSync({ module: data.module });
  } else {
    const job = engine[data.name] as (request: unknown) => engine.Outcome<unknown>;
    send({ kind: "done", outcome: job(data.request) });
  }
});
