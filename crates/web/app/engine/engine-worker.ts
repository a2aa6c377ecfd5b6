// One worker, as the page sees it.

import type { Outcome } from "engine";
import type { FromWorker, JobName, Progress, RequestOf, ToWorker, ValueOf } from "./messages";
import { engineModule } from "./module";
import InlineWorker from "./worker?worker&inline";

export interface Listeners {
  onProgress?: (progress: Progress) => void;
  onUpdate?: (update: Uint8Array) => void;
}

interface Call extends Listeners {
  resolve: (outcome: Outcome<never>) => void;
}

export const STOPPED: Outcome<never> = {
  value: null,
  failure: { kind: "stopped", text: "you stopped it" },
  notes: [],
};

const CRASHED: Outcome<never> = {
  value: null,
  failure: {
    kind: "error",
    text: "the engine failed, perhaps for lack of memory; your work is safe",
  },
  notes: [],
};

export class EngineWorker {
  /** Whether it has been ended, or has crashed. Every later call then fails. */
  hasEnded = false;
  #worker = new InlineWorker();
  #started: Promise<void>;
  /** The calls that have no outcome yet, oldest first. */
  #calls: Call[] = [];

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(CRASHED);
    };
    this.#started = engineModule.then(
      (module) => this.#send({ kind: "start", module }),
      () => this.end(CRASHED),
    );
  }

  async call<Name extends JobName>(
    name: Name,
    request: RequestOf<Name>,
    listeners: Listeners = {},
  ): Promise<Outcome<ValueOf<Name>>> {
    await this.#started;
    if (this.hasEnded) {
      return CRASHED;
    }
    this.#send({ kind: "run", name, request });
    return new Promise((resolve) => this.#calls.push({ ...listeners, resolve }));
  }

  /** A page cannot signal a search that is running, so this is the only way to stop one. */
  end(outcome = STOPPED): void {
    this.hasEnded = true;
    this.#worker.terminate();
    for (const call of this.#calls.splice(0)) {
      call.resolve(outcome);
    }
  }

  #send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #receive(message: FromWorker): void {
    if (message.kind === "progress") {
      this.#calls[0]?.onProgress?.(message.progress);
    } else if (message.kind === "update") {
      this.#calls[0]?.onUpdate?.(message.update);
    } else {
      this.#calls.shift()?.resolve(message.outcome as Outcome<never>);
    }
  }
}
