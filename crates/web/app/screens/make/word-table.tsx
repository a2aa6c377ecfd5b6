// The table of words and clues, and the ways to get a whole list into it.

import type { NamedBytes, Row } from "engine";
import { useRef, useState } from "preact/hooks";
import { More, SelectField, TextField, type Form } from "../../components/fields";
import { FileInput } from "../../components/file-input";
import { JobStatus, useJob } from "../../components/job";
import { isPicture, readFiles, textFile } from "../../files";
import type { Worksheet } from "./worksheet";

const EMPTY_ROW: Row = { word: "", clue: "", picture: "" };
const MIN_ROWS = 4;

const COLUMNS = {
  "": "As crossbox sees them",
  "word,clue": "Word, then clue",
  "clue,word": "Clue, then word",
  "word,word": "Two columns of words",
  "skip,word,clue": "A column to skip, word, clue",
  "word,skip,clue": "Word, a column to skip, clue",
};

const EXAMPLE: Row[] = [
  ["delta", "Where a river meets the sea"],
  ["otter", "A playful swimmer with whiskers"],
  ["source", "Where a river begins"],
  ["meander", "A wide bend"],
  ["estuary", "A mouth with tides"],
  ["heron", "A tall bird that waits for fish"],
].map(([word, clue]) => ({ word, clue, picture: "" }));

const isEmpty = ({ word, clue, picture }: Row) => !word && !clue && !picture;

/** The list that was added last, so that it can be read again with other columns. */
interface Import {
  file: NamedBytes;
  columns: keyof typeof COLUMNS;
  rowsBefore: Row[];
  rowsAfter?: Row[];
}

export function WordTable({ form, hasClues }: { form: Form<Worksheet>; hasClues: boolean }) {
  const { rows, pictures, spelling } = form.values;
  const importing = useJob("readList");
  const [last, setLast] = useState<Import>();
  const [pasted, setPasted] = useState("");

  // The row that was removed last can be put back, until the table changes again.
  const [removal, setRemoval] = useState<{ word: string; before: Row[]; after: Row[] }>();
  const latestRows = useRef(rows);
  latestRows.current = rows;

  async function read(list: Import): Promise<boolean> {
    const added = await importing.run({
      file: list.file,
      columns: list.columns,
      reading: spelling,
    });
    // Whatever was typed while the list was being read stays.
    const current = latestRows.current;
    const rowsBefore = current === rows ? list.rowsBefore : current.filter((row) => !isEmpty(row));
    const rowsAfter = added ? [...rowsBefore, ...added] : current;
    if (added) {
      form.change({ rows: rowsAfter });
    }
    setLast({ ...list, rowsBefore, rowsAfter });
    return added !== undefined;
  }
  const add = (file: NamedBytes) =>
    read({ file, columns: "", rowsBefore: rows.filter((row) => !isEmpty(row)) });

  function withPictures(added: NamedBytes[]): NamedBytes[] {
    return [
      ...pictures.filter(({ name }) => added.every((other) => other.name !== name)),
      ...added,
    ];
  }

  function takeFiles(files: NamedBytes[]) {
    const lists = files.filter((file) => !isPicture(file));
    if (lists.length > 1) {
      throw new Error("Give one list at a time, with any pictures that it names.");
    }
    form.change({ pictures: withPictures(files.filter(isPicture)) });
    lists.forEach(add);
  }

  // There is always an empty row to type into.
  const shown = [...rows];
  while (shown.length < MIN_ROWS || !isEmpty(shown[shown.length - 1])) {
    shown.push(EMPTY_ROW);
  }
  const changed = (index: number, changes: Partial<Row>) =>
    shown.with(index, { ...shown[index], ...changes });

  /** Several lines, columns or words are a list. Anything else goes into the field as usual. */
  function pasteList(event: ClipboardEvent, column: "word" | "clue") {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if ((column === "word" ? /[\t\n;]|,\D/ : /[\t\n]/).test(text.trim())) {
      event.preventDefault();
      void add(textFile("what you pasted", text)).then((isRead) => isRead || setPasted(text));
    }
  }

  function moveDown(event: KeyboardEvent) {
    if (event.key === "Enter" && !event.isComposing) {
      const field = event.currentTarget as HTMLElement;
      const next = field
        .closest("td")
        ?.nextElementSibling?.querySelector<HTMLElement>("input[type=text]");
      (next ?? field.closest("tr")?.nextElementSibling?.querySelector("input"))?.focus();
    }
  }

  const cell = (index: number, column: "word" | "clue", label: string) => (
    <td>
      <input
        type="text"
        dir="auto"
        aria-label={`${label} ${index + 1}`}
        placeholder={label}
        value={shown[index][column]}
        onInput={({ currentTarget }) =>
          form.change({ rows: changed(index, { [column]: currentTarget.value }) })
        }
        onPaste={(event) => pasteList(event, column)}
        onKeyDown={moveDown}
      />
    </td>
  );

  async function choosePicture(index: number, files: FileList | null) {
    const chosen = await readFiles(files ?? []).catch((error: Error) => alert(error.message));
    if (chosen?.length) {
      form.change({
        rows: changed(index, { picture: chosen[0].name }),
        pictures: withPictures(chosen),
      });
    }
  }

  function remove(index: number) {
    const after = rows.toSpliced(index, 1);
    setRemoval({ word: rows[index].word, before: rows, after });
    form.change({ rows: after });
  }

  const hasRows = rows.some((row) => !isEmpty(row));
  const beside = hasRows ? (
    hasClues && (
      <button
        type="button"
        onClick={() =>
          form.change({ rows: rows.map((row) => ({ ...row, word: row.clue, clue: row.word })) })
        }
      >
        Swap words and clues
      </button>
    )
  ) : (
    <button type="button" onClick={() => form.change({ rows: EXAMPLE })}>
      Try an example
    </button>
  );

  return (
    <div class="stack">
      <FileInput label="Add a list from a file…" takesSeveral onFiles={takeFiles} beside={beside}>
        <table class="words">
          <thead>
            <tr>
              <th scope="col">Word</th>
              {hasClues && <th scope="col">Clue</th>}
              {hasClues && <th scope="col">Picture</th>}
              <th scope="col">
                <span class="unseen">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row, index) => (
              <tr key={index}>
                {cell(index, "word", "Word")}
                {hasClues && cell(index, "clue", "Clue")}
                {hasClues && (
                  <td class="picture-cell">
                    {row.picture ? (
                      <button
                        type="button"
                        class="quiet"
                        title={row.picture}
                        aria-label={`Remove ${row.picture}`}
                        onClick={() => form.change({ rows: changed(index, { picture: "" }) })}
                      >
                        {row.picture}
                      </button>
                    ) : (
                      <label class="button quiet">
                        Add
                        <input
                          class="unseen"
                          type="file"
                          accept="image/png,image/jpeg"
                          aria-label={`Add picture ${index + 1}`}
                          onChange={({ currentTarget }) =>
                            choosePicture(index, currentTarget.files)
                          }
                        />
                      </label>
                    )}
                  </td>
                )}
                <td class="remove-cell">
                  {!isEmpty(row) && (
                    <button
                      type="button"
                      class="quiet"
                      aria-label={`Remove row ${index + 1}`}
                      onClick={() => remove(index)}
                    >
                      ✕
                    </button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {removal?.after === rows && (
          <button type="button" onClick={() => form.change({ rows: removal.before })}>
            Put back {removal.word || "the row"}
          </button>
        )}
        <small>
          Type here, paste from a spreadsheet, Quizlet or Anki, or drop a file on the table.
        </small>
      </FileInput>
      {(importing.isRunning || last?.rowsAfter === rows) && <JobStatus job={importing} />}
      {last?.rowsAfter === rows && (
        <SelectField
          label="Columns"
          choices={COLUMNS}
          value={last.columns}
          onChange={(columns) => read({ ...last, columns })}
        />
      )}
      <More label="Paste a list as text" isOpen={pasted !== ""}>
        <TextField
          label="Your list"
          rows={5}
          hint="Put each word on a line, with a comma or a tab before its clue."
          value={pasted}
          onChange={setPasted}
        />
        <button
          type="button"
          onClick={() =>
            add(textFile("your list", pasted)).then((isRead) => isRead && setPasted(""))
          }
        >
          Add to the table
        </button>
      </More>
    </div>
  );
}
