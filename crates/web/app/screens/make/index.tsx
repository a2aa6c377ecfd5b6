// The screen on which a worksheet, a class set, a fill-in or a book is made.

import { formOf, More, Switch } from "../../components/fields";
import { Library } from "../../components/library";
import { useItems } from "../../storage/items";
import { BookFiles } from "./book-files";
import { PuzzleOptions } from "./puzzle-options";
import { Results } from "./results";
import { WordTable } from "./word-table";
import { useWorksheet } from "./worksheet";

const KINDS = {
  list: "My words",
  dense: "Word fill-in",
  digits: "Number fill-in",
  files: "Book of my files",
};

const EXPLANATIONS = {
  list: "Give words with clues for a crossword, or words alone for a fill-in.",
  dense:
    "A grid as in a newspaper, with a list of words to fit into it. For a theme, give some words of your own.",
  digits: "A grid with a list of numbers to fit into it. It has exactly one solution.",
  files: "Bind crosswords, fill-ins and lists of words into one book. Each list becomes a puzzle.",
};

export function MakeScreen() {
  const { form, open, openId, warning } = useWorksheet();
  const { kind } = form.values;
  const page = formOf(form.values.page, (changes) =>
    form.change({ page: { ...form.values.page, ...changes } }),
  );
  const saved = useItems("worksheet") ?? [];

  return (
    <>
      <div class="heading">
        <h1>Make a puzzle</h1>
        <Switch label="Kind of puzzle" choices={KINDS} {...form.field("kind")} />
      </div>
      {warning && (
        <p class="message warning" role="alert">
          {warning}
        </p>
      )}
      <div class="columns">
        <div class="stack">
          {openId() === undefined && saved.length > 0 && (
            <button type="button" onClick={() => open(saved[0])}>
              Go on with “{saved[0].name}”
            </button>
          )}
          <p>{EXPLANATIONS[kind]}</p>
          {(kind === "list" || kind === "dense") && (
            <WordTable form={form} hasClues={kind === "list"} />
          )}
          {kind === "files" && <BookFiles form={form} />}
          <PuzzleOptions form={form} page={page} />
          {saved.length > 0 && (
            <More label={`Saved puzzles (${saved.length})`}>
              <Library
                items={saved}
                onDelete={({ id }) => id === openId() && open()}
                main={(item) => (
                  <button type="button" class="link" onClick={() => open(item)}>
                    {item.name}
                  </button>
                )}
              />
              <button type="button" onClick={() => open()}>
                Start a new puzzle
              </button>
            </More>
          )}
        </div>
        <Results form={form} />
      </div>
    </>
  );
}
