// The options of a worksheet or a book. The rarer ones are folded away.

import {
  CheckField,
  formOf,
  More,
  SelectField,
  TextField,
  type Form,
} from "../../components/fields";
import {
  CreditFields,
  PaperFields,
  PupilFields,
  SpellingFields,
  type Page,
} from "../../components/options";
import { hasClues, type Worksheet } from "./worksheet";

const GRADES = {
  "": "Any",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  all: "All three, in a book",
};

export function PuzzleOptions({ form, page }: { form: Form<Worksheet>; page: Form<Page> }) {
  const { kind, rows, spelling } = form.values;
  const isFillIn =
    kind === "dense" ||
    kind === "digits" ||
    (kind === "list" && rows.length > 0 && !hasClues(rows));

  return (
    <>
      <TextField label="Title" {...page.field("title")} />
      {(kind === "list" || kind === "files") && <PupilFields page={page} />}
      {isFillIn && <SelectField label="Difficulty" choices={GRADES} {...form.field("grade")} />}
      <More label="More for the puzzle">
        <TextField label="Instructions" {...page.field("instructions")} />
        {kind === "list" && (
          <TextField
            label="Secret word"
            hint="Numbered cells will spell it."
            {...form.field("secret")}
          />
        )}
        {kind !== "files" && (
          <TextField
            label="Grid size"
            placeholder={kind === "list" ? "As small as it can be" : "The usual"}
            hint="Such as 13, or 15x11."
            {...form.field("size")}
          />
        )}
        {kind === "list" && (
          <CheckField label="Let words stand apart" {...form.field("allowsSeparateWords")} />
        )}
        <CheckField label="The file to play gives no hints" {...page.field("forbidsRevealing")} />
      </More>
      <More label="Paper and language">
        <PaperFields page={page} />
        <SpellingFields
          spelling={formOf(spelling, (changes) =>
            form.change({ spelling: { ...spelling, ...changes } }),
          )}
        />
      </More>
      <More label="For a book">
        <CreditFields page={page} />
        <CheckField label="Ready for a printer to bind" {...page.field("isBound")} />
        {kind !== "list" && (
          <CheckField label="Leave the answers out" {...page.field("omitsAnswers")} />
        )}
      </More>
    </>
  );
}
