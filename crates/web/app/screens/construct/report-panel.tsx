// The counts and the problems that an editor would find.

import type { PanelProps } from "./editor";

export function ReportPanel({ session, view }: PanelProps) {
  return (
    <div class="stack">
      <ul class="facts">
        {view.facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <h2>{view.problems.length === 0 ? "No problem was found" : "Problems"}</h2>
      {view.problems.map(({ breaksARule, text, cell }, index) => (
        <p key={index} class={breaksARule ? "message failure" : "message warning"}>
          <b>{breaksARule ? "Broken rule" : "Warning"}:</b> {text}{" "}
          {typeof cell === "number" && (
            <button
              type="button"
              class="link"
              onClick={() => session.send({ kind: "moveTo", cell })}
            >
              Go there
            </button>
          )}
        </p>
      ))}
    </div>
  );
}
