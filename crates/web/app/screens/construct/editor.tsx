// The editor: the grid with its tools and its status, and a panel beside it.

import type { Button, EditorView, Status } from "engine";
import { useEffect, useState } from "preact/hooks";
import { Switch } from "../../components/fields";
import { JobStatus, Messages, useJob, Working } from "../../components/job";
import { Player } from "../../components/viewers";
import { textOf } from "../../files";
import { Exports } from "../exports";
import { CluesPanel } from "./clues-panel";
import { DesignPanel } from "./design-panel";
import { Grid } from "./grid";
import { ListsPanel } from "./lists-panel";
import { ReportPanel } from "./report-panel";
import type { Session } from "./session";
import { Offer, WordsPanel } from "./words-panel";

export interface PanelProps {
  session: Session;
  view: EditorView;
}

const PANELS = {
  design: "Design",
  words: "Words",
  clues: "Clues",
  report: "Report",
  lists: "Lists",
  export: "Export",
};

const STATUSES: Record<Status, string> = {
  checking: "Checking…",
  fillable: "✓ It can be filled",
  complete: "✓ The grid is full",
  impossible: "✗ It cannot be filled",
  unknown: "? No verdict in a minute",
  filling: "Filling…",
  replacing: "Looking for replacements…",
  designing: "Designing…",
};

/** Each tool has its button, its label, and what a pointer that rests on it is told. */
type Tool = [Button, string, string];

const CELL_TOOLS: Tool[] = [
  ["block", "Block", "Add or remove a block (. or #)"],
  ["circle", "Circle", "Add or remove a circle (@)"],
  ["shade", "Shade", "Add or remove shading (%)"],
  ["barAfter", "Bar after", "Add or remove a bar after the cell (|)"],
  ["barBelow", "Bar below", "Add or remove a bar below the cell (_)"],
  ["region", "Region", "Mark a region from here, or drag with the mouse (*)"],
  ["erase", "Erase", "Erase the cell or the region (Delete)"],
];

const FILL_TOOLS: Tool[] = [
  ["fill", "Fill", "Fill the empty cells of the grid or the region (Ctrl-Enter)"],
  ["refill", "Another fill", "Keep what you typed, and fill the rest anew"],
  ["eraseFilled", "Clear fill", "Take out the letters that a fill chose"],
  ["undo", "Undo", "Undo (Ctrl-Z)"],
  ["redo", "Redo", "Redo (Ctrl-Y)"],
];

export function Editor({ session, view, onClose }: PanelProps & { onClose: () => void }) {
  const isEmpty = view.cells.every(
    ({ text, states }) => !states.includes("block") && (!text || states.includes("possible")),
  );
  const [panel, setPanel] = useState<keyof typeof PANELS>(
    isEmpty && view.width > 8 ? "design" : "words",
  );
  const playing = useJob("convertPuzzle");
  const puzzle = () => ({ file: session.namedFile(), reading: session.reading });

  useEffect(() => session.showClueHelp(panel === "clues"), [panel]);

  const tools = (list: Tool[]) =>
    list.map(([button, label, title]) => (
      <button
        key={button}
        type="button"
        class={button === "fill" ? "primary" : undefined}
        title={title}
        // The grid keeps the keyboard.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => session.send({ kind: "press", button })}
      >
        {label}
      </button>
    ));

  function enterRebus() {
    const text = prompt("The letters for this cell");
    return text && session.send({ kind: "rebus", text });
  }

  const isWorking = ["filling", "replacing", "designing"].includes(view.status);
  return (
    <div class="editor">
      <div class="heading">
        <h1>{session.item.name}</h1>
        <div class="row">
          <button
            type="button"
            onClick={() => playing.run({ puzzle: puzzle(), page: {}, wanted: { format: "html" } })}
          >
            Test solve
          </button>
          <button type="button" onClick={onClose}>
            All drafts
          </button>
        </div>
      </div>
      {Object.values(session.warnings)
        .filter(Boolean)
        .map((warning) => (
          <p key={warning} class="message warning" role="alert">
            {warning}
          </p>
        ))}
      <JobStatus job={playing} />

      <div class="workbench">
        <div class="stack">
          <div class="row tools">{tools(FILL_TOOLS)}</div>
          <div class={`verdict ${view.status}`}>
            <p role="status" tabIndex={0}>
              <b>{STATUSES[view.status]}</b> {view.statusDetail}
            </p>
            {isWorking && (
              <Working
                label="Searching"
                onStop={() => session.send({ kind: "press", button: "stop" })}
              />
            )}
          </div>
          <Grid session={session} view={view} onRebus={enterRebus} />
          <div class="row tools">
            {tools(CELL_TOOLS)}
            <button type="button" title="Put several letters in the cell (+)" onClick={enterRebus}>
              Rebus
            </button>
          </div>
        </div>

        <div class="stack panel">
          <Switch label="Panel" choices={PANELS} value={panel} onChange={setPanel} />
          <div role="status">
            {view.notice && (
              <p class={view.isNoticeAnError ? "message warning" : "message"}>{view.notice}</p>
            )}
            {view.strayClues > 0 && (
              <p class="message warning">
                Clues that have lost their entries: {view.strayClues}. “Undo” brings them back, but
                closing this draft deletes them.
              </p>
            )}
            <Messages
              failure={session.messages?.failure}
              notes={panel === "lists" ? (session.messages?.notes ?? []) : session.importNotes}
            />
          </div>
          {view.offer && <Offer session={session} offer={view.offer} />}
          <div hidden={panel !== "design"}>
            <DesignPanel session={session} view={view} />
          </div>
          {panel === "words" && <WordsPanel session={session} view={view} />}
          {panel === "clues" && <CluesPanel session={session} view={view} />}
          {panel === "report" && <ReportPanel session={session} view={view} />}
          {panel === "lists" && <ListsPanel session={session} view={view} />}
          {panel === "export" && <Exports puzzle={puzzle} />}
        </div>
      </div>
      {playing.value && (
        <Player
          page={textOf(playing.value)}
          notes={playing.outcome?.notes}
          onClose={playing.clear}
        />
      )}
    </div>
  );
}
