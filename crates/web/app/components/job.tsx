// Running a job from a screen, and showing its progress, its failure and its notes.

import type { Failure, NamedBytes, Note, Outcome } from "engine";
import { useEffect, useRef, useState } from "preact/hooks";
import type { JobName, Progress, RequestOf, ValueOf } from "../engine/messages";
import { startJob } from "../engine/pool";
import { download } from "../files";

/** A live result waits this long for the typing to pause. */
const TYPING_PAUSE_MILLISECONDS = 200;

interface JobState<Value> {
  isRunning: boolean;
  progress?: Progress;
  /** The outcome of the last run. It stands until the next one ends. */
  outcome?: Outcome<Value>;
}

export interface ScreenJob<Name extends JobName> extends JobState<ValueOf<Name>> {
  value?: ValueOf<Name>;
  /** Runs the job, in place of any earlier run. Returns its value, if it has one. */
  run: (request: RequestOf<Name>) => Promise<ValueOf<Name> | undefined>;
  stop: () => void;
  /** Stops the job, and forgets its outcome. */
  clear: () => void;
  /** Forgets the last outcome, and lets any run go on. */
  forgetOutcome: () => void;
}

export function useJob<Name extends JobName>(name: Name): ScreenJob<Name> {
  const [state, setState] = useState<JobState<ValueOf<Name>>>({ isRunning: false });
  const current = useRef<{ cancel: () => void } | undefined>(undefined);

  async function run(request: RequestOf<Name>) {
    current.current?.cancel();
    const job = startJob(name, request, {
      onProgress: (progress) =>
        current.current === job && setState((old) => ({ ...old, progress })),
    });
    current.current = job;
    setState(({ outcome }) => ({ isRunning: true, outcome }));

    const outcome = await job.outcome;
    if (current.current !== job) {
      return undefined;
    }
    setState({ isRunning: false, outcome });
    return outcome.value ?? undefined;
  }

  function clear() {
    current.current?.cancel();
    current.current = undefined;
    setState({ isRunning: false });
  }

  useEffect(() => () => current.current?.cancel(), []);
  return {
    ...state,
    value: state.outcome?.value ?? undefined,
    run,
    clear,
    forgetOutcome: () => setState((old) => ({ ...old, outcome: undefined })),
    stop: () => current.current?.cancel(),
  };
}

/** Runs a job again whenever one of `inputs` changes. With no request, it has no outcome. */
export function useLiveJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name> | undefined,
  inputs: unknown[],
): ScreenJob<Name> {
  const job = useJob(name);
  useEffect(() => {
    if (request === undefined) {
      job.clear();
      return;
    }
    const timer = setTimeout(() => job.run(request), TYPING_PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, inputs);
  return job;
}

/** Runs a job that makes a file, and hands that to the user. */
export async function save(making: Promise<NamedBytes | undefined>): Promise<void> {
  const file = await making;
  if (file) {
    download(file);
  }
}

export function JobStatus({ job }: { job: JobState<unknown> & { stop: () => void } }) {
  return (
    <div class="job" role="status">
      {job.isRunning && (
        <Working label="Working" covered={job.progress?.covered} onStop={job.stop} />
      )}
      <Messages failure={job.outcome?.failure} notes={job.outcome?.notes ?? []} />
    </div>
  );
}

export function Working({
  label,
  covered,
  onStop,
}: {
  label: string;
  covered?: number;
  onStop: () => void;
}) {
  return (
    <div class="working">
      {covered ? (
        <progress key="known" aria-label={label} value={covered} />
      ) : (
        <progress key="unknown" aria-label={label} />
      )}
      <button type="button" onClick={onStop}>
        Stop
      </button>
    </div>
  );
}

const HEADINGS = { error: "Error", impossible: "No solution", stopped: "No result" };

/** A reader's error may go on with the line at fault, and then with advice after this. */
const ADVICE_MARK = /\n\s*\|?\s*= help: /;

export function Messages({ failure, notes }: { failure?: Failure | null; notes: Note[] }) {
  const [fault, ...advice] = (failure?.text ?? "").split(ADVICE_MARK);
  const [reason, ...excerpt] = fault.split("\n");
  return (
    <>
      {failure && (
        <div class={failure.kind === "stopped" ? "message" : "message failure"}>
          <b>{HEADINGS[failure.kind]}:</b> {reason}
          {excerpt.length > 0 && <pre tabIndex={0}>{excerpt.join("\n")}</pre>}
          {advice.map((text) => (
            <p key={text}>
              <b>Help:</b> {text}
            </p>
          ))}
        </div>
      )}
      {notes.map(({ isWarning, text }) => (
        <p key={text} class={isWarning ? "message warning" : "message"}>
          <b>{isWarning ? "Warning" : "Note"}:</b> {text}
        </p>
      ))}
    </>
  );
}
