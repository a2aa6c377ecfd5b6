// Writing the title and the clues, with the help for the current one.

import type { RowView } from "engine";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PanelProps } from "./editor";
import type { Session } from "./session";

export function CluesPanel({ session, view }: PanelProps) {
  const list = useRef<HTMLOListElement>(null);
  const current = view.rows.findIndex(({ isCurrent }) => isCurrent);
  const missing = view.rows.filter(({ answer, text }) => answer && !text.trim()).length;
  const stale = view.rows.filter(({ isStale }) => isStale).length;
  const help = view.clueHelp;

  useEffect(() => {
    const box = list.current;
    const row = box?.children[current] as HTMLElement | undefined;
    if (box && row && !box.contains(document.activeElement)) {
      box.scrollTop = row.offsetTop - box.clientHeight / 2;
    }
  }, [current]);

  return (
    <div class="stack">
      <small>
        {missing === 0 ? "Every entry has a clue." : `Clues still to write: ${missing}.`}{" "}
        {stale > 0 && <b>Clues to check, as the grid has changed: {stale}. </b>}Enter goes to the
        next. For italics, select some text and press Ctrl-I, or put it between &lt;i&gt; and
        &lt;/i&gt;.
      </small>
      <ol ref={list} class="clues">
        {view.rows.map((row, index) => (
          <ClueRow key={row.label} session={session} row={row} index={index} />
        ))}
      </ol>
      {help && (
        <section class="clue-help" aria-label={`Help for ${help.answer}`} tabIndex={0}>
          <h2>{help.answer}</h2>
          {help.definitions.length + help.earlier.length === 0 && (
            <p>There is no definition. Earlier clues can be added under “Lists”.</p>
          )}
          {help.earlier.length > 0 && <Lines heading="Earlier clues" lines={help.earlier} />}
          {help.definitions.length > 0 && <Lines heading="Definitions" lines={help.definitions} />}
        </section>
      )}
    </div>
  );
}

function Lines({ heading, lines }: { heading: string; lines: string[] }) {
  return (
    <>
      <h3>{heading}</h3>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </>
  );
}

function ClueRow({ session, row, index }: { session: Session; row: RowView; index: number }) {
  // The editor's answer comes a moment later, so what is being typed is shown from here.
  const [typed, setTyped] = useState<string>();
  function write(text: string) {
    setTyped(text);
    session.send({ kind: "writeRow", row: index, text });
  }

  function onKeyDown(event: KeyboardEvent) {
    const field = event.currentTarget as HTMLInputElement;
    const hasCtrl = event.ctrlKey || event.metaKey;
    const key = event.key.toLowerCase();
    if (key === "enter" && !event.isComposing) {
      field.closest("li")?.nextElementSibling?.querySelector("input")?.focus();
    } else if (hasCtrl && key === "i") {
      const start = field.selectionStart ?? 0;
      const selected = field.value.slice(start, field.selectionEnd ?? 0);
      field.setRangeText(`<i>${selected}</i>`);
      const caret = selected ? start + `<i>${selected}</i>`.length : start + "<i>".length;
      field.setSelectionRange(caret, caret);
      write(field.value);
    } else if (hasCtrl && (key === "z" || key === "y")) {
      setTyped(undefined);
      session.send({ kind: "press", button: key === "y" || event.shiftKey ? "redo" : "undo" });
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <li class={row.isCurrent ? "current" : undefined}>
      <label>
        <span>
          {row.label} <span class="pattern">{row.answer}</span> <small>{row.lengths}</small>
        </span>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          value={typed ?? row.text}
          onFocus={() => session.send({ kind: "goToRow", row: index })}
          onBlur={() => setTyped(undefined)}
          onInput={({ currentTarget }) => write(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </label>
      {row.faults.map((fault) => (
        <p key={fault} class="fault">
          ! {fault}
        </p>
      ))}
      {row.isStale && (
        <button
          type="button"
          class="quiet"
          onClick={() => session.send({ kind: "keepRow", row: index })}
        >
          Keep this clue
        </button>
      )}
    </li>
  );
}
