// The grid, and the keys, clicks and touches that work in it.
//
// The keyboard is held by a text field that cannot be seen. Only a text field brings up a phone's
// keyboard, and takes accented and composed letters.

import type { Button, CellView, Command, EditorView } from "engine";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PanelProps } from "./editor";

/** The field always holds this, so that a phone's Backspace has something to delete. */
const FILLER = " ";

const KEYS: Record<string, Button> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Home: "slotStart",
  End: "slotEnd",
  Delete: "erase",
  Backspace: "eraseBackward",
  Enter: "accept",
  Escape: "cancel",
};

const KEYS_WITH_CTRL: Record<string, Button> = {
  z: "undo",

  y: "redo",
  enter: "fill",
  backspace: "eraseEntry",
};

const SYMBOLS: Record<string, Command> = {
  " ": { kind: "press", button: "turn" },
  ".": { kind: "press", button: "block" },
  "#": { kind: "press", button: "block" },
  "@": { kind: "press", button: "circle" },
  "%": { kind: "press", button: "shade" },
  "|": { kind: "press", button: "barAfter" },
  _: { kind: "press", button: "barBelow" },
  "*": { kind: "press", button: "region" },
  "!": { kind: "press", button: "ban" },
  "]": { kind: "select", steps: 1 },
  "[": { kind: "select", steps: -1 },
};

const HELP =
  "Type to fill the cells. Space turns, a full stop makes a block, and Tab goes to the next entry. Press Escape and then Tab to leave the grid.";

function describe({ text, states }: CellView): string {
  const marks = ["block", "outside", "circled", "shaded"].filter((state) => states.includes(state));
  const letters = states.includes("possible") || !text ? "empty" : text;
  return (states.includes("block") ? marks : [letters, ...marks]).join(", ");
}

export function Grid({ session, view, onRebus }: PanelProps & { onRebus: () => void }) {
  const field = useRef<HTMLInputElement>(null);
  const lastKey = useRef("");
  const lastPointer = useRef("");
  // The editor answers a moment later, so a typed letter is shown from here until it has.
  const [echo, setEcho] = useState<{ view: EditorView; text: string }>();
  const cells =
    echo?.view === view && !view.offer
      ? view.cells.with(view.cursor, { ...view.cells[view.cursor], text: echo.text })
      : view.cells;
  const press = (button: Button) => session.send({ kind: "press", button });

  // On a touch screen, the focus would bring up a keyboard that nobody has asked for.
  useEffect(() => {
    if (matchMedia("(pointer: fine)").matches) {
      field.current?.focus({ preventScroll: true });
    }
  }, []);

  function onKeyDown(event: KeyboardEvent) {
    const { key } = event;
    const mayLeave = lastKey.current === "Escape";
    lastKey.current = key === "Shift" ? lastKey.current : key;

    let button = event.ctrlKey || event.metaKey ? KEYS_WITH_CTRL[key.toLowerCase()] : KEYS[key];
    if (button === "undo" && event.shiftKey) {
      button = "redo";
    }
    if (key === "Tab" && !mayLeave) {
      button = event.shiftKey ? "previousSlot" : "nextSlot";
    }
    if (button && !event.isComposing && !event.altKey) {
      event.preventDefault();
      press(button);
    }
  }

  function takeText(input: HTMLInputElement) {
    const typed = input.value;
    input.value = FILLER;
    if (typed === "") {
      press("eraseBackward");
    }
    for (const text of typed.replace(FILLER, "")) {
      if (text === "+") {
        onRebus();
      } else {
        session.send(SYMBOLS[text] ?? { kind: "type", text });
        if (/[a-z]/i.test(text) && echo?.view !== view) {
          setEcho({ view, text: text.toUpperCase() });
        }
      }
    }
  }

  function onPointerDown(event: PointerEvent, cell: number) {
    // A finger may be starting to scroll, so a touch counts only once it is a click.
    if (event.pointerType === "mouse" && (event.button === 0 || cell !== view.cursor)) {
      session.send({ kind: event.shiftKey ? "markTo" : "moveTo", cell });
    }
    lastPointer.current = event.pointerType;
  }

  function onClick(cell: number) {
    if (lastPointer.current !== "mouse") {
      session.send({ kind: view.hasRegion ? "markTo" : "moveTo", cell });
    }
    field.current?.focus({ preventScroll: true });
  }

  const row = Math.floor(view.cursor / view.width);
  const column = view.cursor % view.width;
  const entry = view.slot ? `${view.slot.name}, ${view.slot.pattern}. ` : "";
  const rows = Array.from({ length: view.height }, (_, index) => index * view.width);

  return (
    <div class="grid-frame" style={{ "--columns": view.width, "--rows": view.height }}>
      <div
        class="grid"
        role="table"
        aria-label="The grid"
        dir={view.isRightToLeft ? "rtl" : "ltr"}
        onMouseDown={(event) => {
          event.preventDefault();
          field.current?.focus({ preventScroll: true });
        }}
        onContextMenu={(event) => {
          if (lastPointer.current === "mouse") {
            event.preventDefault();
            press("block");
          }
        }}
      >
        {rows.map((start) => (
          <div key={start} role="row">
            {cells.slice(start, start + view.width).map((cell, offset) => (
              <div
                key={offset}
                role="cell"
                class={cell.states}
                aria-label={describe(cell)}
                data-number={cell.number || undefined}
                style={{ "--letters": cell.text.length }}
                onPointerDown={(event) => onPointerDown(event, start + offset)}
                onPointerEnter={(event) =>
                  event.pointerType === "mouse" &&
                  event.buttons === 1 &&
                  session.send({ kind: "markTo", cell: start + offset })
                }
                onClick={() => onClick(start + offset)}
              >
                {cell.text}
              </div>
            ))}
          </div>
        ))}
      </div>
      <input
        ref={field}
        class="grid-keyboard"
        style={{ top: `${(100 * row) / view.height}%` }}
        type="text"
        aria-label="Type in the grid"
        aria-describedby="grid-help"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        defaultValue={FILLER}
        onFocus={({ currentTarget }) => currentTarget.setSelectionRange(1, 1)}
        onKeyDown={onKeyDown}
        onInput={(event) => event.isComposing || takeText(event.currentTarget)}
        onCompositionEnd={(event) => takeText(event.currentTarget)}
        onPaste={(event) => {
          event.preventDefault();
          session.send({ kind: "paste", text: event.clipboardData?.getData("text/plain") ?? "" });
        }}
      />
      <p id="grid-help" hidden>
        {HELP}
      </p>
      <p class="unseen" aria-live="polite">
        {`${entry}Row ${row + 1}, column ${column + 1}: ${describe(view.cells[view.cursor])}`}
      </p>
    </div>
  );
}
