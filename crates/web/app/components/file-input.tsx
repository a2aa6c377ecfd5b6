// A place to drop files on, with a button for choosing them instead.

import type { NamedBytes } from "engine";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { readFiles } from "../files";

interface Props {
  label: string;
  onFiles: (files: NamedBytes[]) => void;
  accept?: string;
  takesSeveral?: boolean;
  /** Whatever else a file may be dropped on. It comes before the button. */
  children?: ComponentChildren;
  /** What is shown beside the button. */
  beside?: ComponentChildren;
}

export function FileInput({ label, onFiles, accept, takesSeveral, children, beside }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const [failure, setFailure] = useState("");

  async function take(files: File[]) {
    try {
      if (files.length > 1 && !takesSeveral) {
        throw new Error("Give one file at a time.");
      }
      onFiles(await readFiles(files));
      setFailure("");
    } catch (error) {
      setFailure((error as Error).message);
    }
  }

  /** Text that is dropped or pasted is left to the field that it lands in. */
  function takeFrom(event: Event, transfer: DataTransfer | null) {
    setIsOver(false);
    if (
      transfer?.files.length &&
      !(event.type === "paste" && transfer.types.includes("text/plain"))
    ) {
      event.preventDefault();
      event.stopPropagation();
      void take([...transfer.files]);
    }
  }

  return (
    <div
      class={isOver ? "stack drop-target" : "stack"}
      onDragOver={() => setIsOver(true)}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => takeFrom(event, event.dataTransfer)}
      onPaste={(event) => takeFrom(event, event.clipboardData)}
    >
      {children}
      <div class="row">
        <button type="button" onClick={() => input.current?.click()}>
          {label}
        </button>
        {beside}
      </div>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={takesSeveral}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // The same file can then be chosen again.
          currentTarget.value = "";
          if (files.length > 0) {
            void take(files);
          }
        }}
      />
      {failure && (
        <p class="message failure" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
