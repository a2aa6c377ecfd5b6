// The constructor's own scored lists, earlier clues and personal scores.

import type { NamedBytes } from "engine";
import { useEffect } from "preact/hooks";
import { CheckField, NumberField } from "../../components/fields";
import { FileInput } from "../../components/file-input";
import { Library } from "../../components/library";
import { download } from "../../files";
import { personalFile } from "../../storage/preferences";
import { newItem, saveItem, useItems, type Kind } from "../../storage/items";
import type { PanelProps } from "./editor";
import type { Session } from "./session";

export function ListsPanel({ session }: PanelProps) {
  const { withBuiltin, minScore } = session.lists.settings;
  const { personal } = session.lists;
  return (
    <div class="stack">
      <h2>Word lists</h2>
      <small>
        Each line is WORD;score. Your lists replace the built-in one, and a newer list overrides an
        older one.
      </small>
      <StoredFiles session={session} kind="words" label="Add a word list…" />
      <div class="row">
        <NumberField
          label="Lowest score"
          min={0}
          max={1_000_000}
          value={minScore}
          onChange={(minScore) => session.changeLists({ minScore })}
        />
        <CheckField
          label="Use the built-in list too"
          value={withBuiltin}
          onChange={(withBuiltin) => session.changeLists({ withBuiltin })}
        />
      </div>

      <h2>Your bans and scores</h2>
      <small>
        These override every list. To lift a ban, type the word into the grid and press “Score”.
      </small>
      <button
        type="button"
        disabled={personal.length === 0}
        onClick={() => download(personalFile(personal))}
      >
        Download them ({personal.length})
      </button>

      <h2>Earlier clues</h2>
      <small>Add your earlier puzzles, or tables with a column of answers and one of clues.</small>
      <StoredFiles session={session} kind="clues" label="Add earlier clues…" />
    </div>
  );
}

function StoredFiles({ session, kind, label }: { session: Session; kind: Kind; label: string }) {
  const items = useItems(kind) ?? [];
  const { unused } = session.lists.settings;

  // Another tab may add or delete a list too.
  useEffect(() => session.refreshLists(), [items.map(({ id }) => id).join()]);

  async function add(files: NamedBytes[]) {
    for (const file of files) {
      await saveItem(newItem(kind, file.name, file));
    }
    session.refreshLists();
  }

  function setUsed(id: string, isUsed: boolean) {
    session.changeLists({
      unused: isUsed ? unused.filter((other) => other !== id) : [...unused, id],
    });
  }

  return (
    <FileInput label={label} takesSeveral onFiles={add}>
      <Library
        items={items}
        onDelete={({ id }) => setUsed(id, true)}
        main={({ id, name }) => (
          <CheckField
            label={name}
            value={!unused.includes(id)}
            onChange={(isUsed) => setUsed(id, isUsed)}
          />
        )}
      />
    </FileInput>
  );
}
