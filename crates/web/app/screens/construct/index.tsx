// The Construct screen: the stored drafts, or the editor with one of them.

import type { PuzzleFile } from "engine";
import { useEffect, useRef, useState } from "preact/hooks";
import { More, TextField, useForm } from "../../components/fields";
import { FileInput } from "../../components/file-input";
import { Messages } from "../../components/job";
import { Library } from "../../components/library";
import { SpellingFields, USUAL_SPELLING } from "../../components/options";
import { textFile } from "../../files";
import { rememberedId, rememberOpen } from "../../storage/autosave";
import { listItems, newItem, useItems, type Item } from "../../storage/items";
import { Editor } from "./editor";
import { takeWaitingPuzzle } from "./handover";
import { Session, UNTITLED } from "./session";

export function ConstructScreen() {
  const [, redraw] = useState({});
  const current = useRef<Session | undefined>(undefined);
  const session = current.current;

  function open(item?: Item, size?: string) {
    void current.current?.close();
    current.current = item && new Session(item, size);
    if (current.current) {
      current.current.onChange = () => redraw({});
    }
    rememberOpen("draft", item?.id);
    redraw({});
  }

  function importPuzzle({ file, reading }: PuzzleFile) {
    open({ ...newItem("draft", file.name.replace(/\.\w+$/, ""), file), reading });
  }

  useEffect(() => {
    const takeWaiting = () => {
      const puzzle = takeWaitingPuzzle();
      return puzzle && importPuzzle(puzzle);
    };
    takeWaiting();
    addEventListener("hashchange", takeWaiting);

    void listItems("draft").then((drafts) => {
      const item = drafts.find(({ id }) => id === rememberedId("draft"));
      if (item && !current.current) {
        open(item);
      }
    });
  }, []);

  if (session?.view) {
    return (
      <Editor
        session={session}
        view={session.view}
        onClose={() => session.close().then(() => open())}
      />
    );
  }
  return (
    <>
      <div class="heading">
        <h1>Construct</h1>
      </div>
      <div role="status">
        {session && !session.messages?.failure && (
          <p class="message">Opening “{session.item.name}”…</p>
        )}
        <Messages failure={session?.messages?.failure} notes={[]} />
      </div>
      <Drafts onOpen={open} onImport={importPuzzle} />
    </>
  );
}

function Drafts({
  onOpen,
  onImport,
}: {
  onOpen: (item: Item, size?: string) => void;
  onImport: (puzzle: PuzzleFile) => void;
}) {
  const drafts = useItems("draft") ?? [];
  const form = useForm({ name: "", size: "15" });
  const spelling = useForm(USUAL_SPELLING);

  function start(event: Event) {
    event.preventDefault();
    const item = newItem("draft", form.values.name.trim() || UNTITLED, textFile("draft.ipuz", ""));
    onOpen({ ...item, reading: spelling.values }, form.values.size);
  }

  return (
    <div class="columns">
      <form class="stack" onSubmit={start}>
        <h2>A new crossword</h2>
        <div class="row">
          <TextField label="Name" placeholder={UNTITLED} {...form.field("name")} />
          <TextField label="Size" {...form.field("size")} />
        </div>
        <small>
          A daily is 15, a Sunday is 21 and a mini is 5. A size such as 16x15 works too.
        </small>
        <FileInput
          label="Start from a file…"
          onFiles={([file]) => onImport({ file, reading: spelling.values })}
          beside={
            <button type="submit" class="primary first">
              Start with an empty grid
            </button>
          }
        />
        <More label="Language and letters">
          <SpellingFields spelling={spelling} />
          <TextField label="Block character" placeholder="#" {...spelling.field("blocks")} />
        </More>
      </form>
      <section class="stack">
        <h2>Your drafts</h2>
        {drafts.length === 0 && (
          <p class="placeholder">
            Drafts are saved in this browser as you work, and will be listed here.
          </p>
        )}
        <Library
          items={drafts}
          main={(item) => (
            <button type="button" class="link" onClick={() => onOpen(item)}>
              {item.name}
            </button>
          )}
        />
      </section>
    </div>
  );
}
