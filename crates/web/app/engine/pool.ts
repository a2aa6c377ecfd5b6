// A few workers that share the jobs of all the screens.
//
// A cancelled job ends at once for its caller. Its worker gets a moment to finish, because most jobs
// are short and a new worker would have to load its words again. After that the worker is replaced.

import type { Outcome, WordSources } from "engine";
import { EngineWorker, STOPPED, type Listeners } from "./engine-worker";
import type { JobName, RequestOf, ValueOf } from "./messages";
import { engineModule } from "./module";

/** The editor has up to three searches at a time. Each worker holds its own copy of the words. */
const MAX_WORKERS = 3;
const GRACE_MILLISECONDS = 120;

export interface Job<Value> {
  outcome: Promise<Outcome<Value>>;
  cancel: () => void;
}

interface JobOptions extends Listeners {
  /** The words that the job needs. A worker loads them again only if it has had another object. */
  words?: WordSources;
  /** The milliseconds before it joins the queue. To cancel it until then costs nothing. */
  delay?: number;
}

interface Member {
  worker: EngineWorker;
  isBusy: boolean;
  words?: WordSources;
}

const members: Member[] = [];
/** The jobs that are waiting for a worker, oldest first. */
const waiting: { words?: WordSources; start: (member: Member) => Promise<void> }[] = [];

export function startJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name>,
  options: JobOptions = {},
): Job<ValueOf<Name>> {
  const { words } = options;
  let settle: (outcome: Outcome<ValueOf<Name>>) => void;
  const outcome = new Promise<Outcome<ValueOf<Name>>>((resolve) => (settle = resolve));
  let isCancelled = false;
  let runningOn: EngineWorker | undefined;

  async function start(member: Member): Promise<void> {
    if (words && member.words !== words) {
      const { failure, notes } = await member.worker.call("loadWords", words);
      member.words = failure ? undefined : words;
      if (failure) {
        return settle({ value: null, failure, notes });
      }
    }
    if (!isCancelled) {
      runningOn = member.worker;
      settle(await member.worker.call(name, request, options));
      runningOn = undefined;
    }
  }

  const entry = { words, start };
  function enqueue(): void {
    if (!isCancelled) {
      waiting.push(entry);
      // Any jobs that the same event cancels have then left the queue.
      queueMicrotask(dispatch);
    }
  }
  if (options.delay) {
    setTimeout(enqueue, options.delay);
  } else {
    enqueue();
  }

  function cancel(): void {
    isCancelled = true;
    settle(STOPPED);
    if (waiting.includes(entry)) {
      waiting.splice(waiting.indexOf(entry), 1);
    }
    setTimeout(() => runningOn?.end(), GRACE_MILLISECONDS);
  }
  return { outcome, cancel };
}

function dispatch(): void {
  while (waiting.length > 0) {
    const idle = members.filter((member) => !member.isBusy);
    const member = idle.find(({ words }) => words === waiting[0].words) ?? idle[0] ?? addMember();
    if (!member) {
      return;
    }
    member.isBusy = true;
    void waiting
      .shift()!
      .start(member)
      .then(() => release(member));
  }
}

function addMember(): Member | undefined {
  if (members.length === MAX_WORKERS) {
    return undefined;
  }
  members.push({ worker: new EngineWorker(), isBusy: false });
  return members.at(-1);
}

/** A worker that has been ended is replaced at once, so that its successor is ready when needed. */
function release(member: Member): void {
  if (member.worker.hasEnded) {
    member.worker = new EngineWorker();
    const { words, worker } = member;
    if (words) {
      void worker.call("loadWords", words).then(({ failure }) => {
        member.words = failure ? undefined : words;
        member.isBusy = false;
        dispatch();
      });
      return;
    }
  }
  member.isBusy = false;
  dispatch();
}

/** Settles once a worker has answered, and fails if the browser cannot run the engine. */
export const engineReady = engineModule.then(async () => {
  const { failure } = await startJob("writeList", []).outcome;
  if (failure) {
    throw new Error("a worker cannot be started");
  }
});
