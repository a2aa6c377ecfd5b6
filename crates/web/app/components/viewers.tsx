// Showing what the engine has made: a picture, or a page to play on.

import type { Note } from "engine";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Messages } from "./job";

/** An SVG is shown as an image, in which nothing can run. */
export function Picture({
  svg,
  description,
}: {
  svg: string | Uint8Array<ArrayBuffer>;
  description: string;
}) {
  const url = useMemo(() => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img class="picture" src={url} alt={description} />;
}

/** The exported player, over the whole window. */
export function Player({
  page,
  notes = [],
  onClose,
}: {
  page: string;
  notes?: Note[];
  onClose: () => void;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="player" aria-label="Play" onClose={onClose}>
      <button type="button" onClick={() => dialog.current?.close()}>
        ← Back to crossbox
      </button>
      <Messages notes={notes} />
      <iframe name="takes-focus" title="The puzzle" srcdoc={page} />
    </dialog>
  );
}
