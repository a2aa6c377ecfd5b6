// All that the Make screen holds, and how it is saved.

import type { GradeName, NamedBytes, PuzzleRequest, Row, Wanted } from "engine";
import { useEffect, useRef, useState } from "preact/hooks";
import { formOf, type Form } from "../../components/fields";
import { USUAL_PAGE, USUAL_SPELLING, type Page, type Spelling } from "../../components/options";
import { startJob } from "../../engine/pool";
import { textFile } from "../../files";
import { Autosave, copiedMessage, rememberedId, rememberOpen } from "../../storage/autosave";
import { listItems, newItem, type Item } from "../../storage/items";

/** This is stored. A property that an older worksheet lacks takes its value from `BLANK`. */
export interface Worksheet {
  /** `files` is a book of the user's own puzzles and lists. */
  kind: PuzzleRequest["kind"] | "files";
  rows: Row[];
  pictures: NamedBytes[];
  files: NamedBytes[];
  size: string;
  /** `all` shares a book between the three grades. */
  grade: GradeName | "all" | "";
  secret: string;
  allowsSeparateWords: boolean;
  seed: number;
  count: number;
  spelling: Spelling;
  page: Page;
}

const BLANK: Worksheet = {
  kind: "list",
  rows: [],
  pictures: [],
  files: [],
  size: "",
  grade: "",
  secret: "",
  allowsSeparateWords: false,
  seed: 0,
  count: 30,
  spelling: USUAL_SPELLING,
  page: USUAL_PAGE,
};

/** A list that has any clue or picture becomes a crossword, and one that has none a fill-in. */
export function hasClues(rows: Row[]): boolean {
  return rows.some(({ clue, picture }) => clue || picture);
}

/** With `isSet`, the request is for a class set or a book. */
export function puzzleRequest(sheet: Worksheet, wanted: Wanted, isSet = false): PuzzleRequest {
  const { kind, rows, pictures, size, grade, secret, allowsSeparateWords, seed, spelling, page } =
    sheet;
  const isList = kind === "list";
  const grades: GradeName[] =
    grade === "all" ? ["easy", "medium", "hard"] : grade === "" ? [] : [grade];
  return {
    kind: kind === "files" ? "list" : kind,
    rows,
    pictures,
    size,
    grades: isList && hasClues(rows) ? [] : grades,
    secret: isList ? secret : "",
    allowsSeparateWords,
    seed,
    count: isSet ? sheet.count : null,
    reading: spelling,
    page: {
      ...page,
      isBound: page.isBound && isSet,
      // Each sheet of a class set goes to a pupil, so the answers are a download of their own.
      omitsAnswers: isList ? isSet && !page.isBound : isSet && page.omitsAnswers,
      // Only a list shows these options.
      hasNameLine: isList && page.hasNameLine,
      hasWordBank: isList && page.hasWordBank,
      givesFirstLetters: isList && page.givesFirstLetters,
    },
    wanted,
  };
}

interface SavedWorksheet {
  form: Form<Worksheet>;
  /** Opens a stored worksheet, or a blank one. */
  open: (item?: Item) => void;
  openId: () => string | undefined;
  /** It is empty unless another tab has got in the way of a save. */
  warning: string;
}

/** The worksheet on the screen. It is stored from its first change on. */
export function useWorksheet(): SavedWorksheet {
  const [sheet, setSheet] = useState(BLANK);
  const [warning, setWarning] = useState("");
  const autosave = useRef<Autosave | undefined>(undefined);
  const latest = useRef(sheet);

  const savingTo = (item: Item) =>
    new Autosave(item, (saved, wasCopied) => wasCopied && setWarning(copiedMessage(saved)));

  function open(item?: Item) {
    autosave.current = item && savingTo(item);
    rememberOpen("worksheet", item?.id);
    latest.current = { ...BLANK, ...(item?.form as Worksheet | undefined) };
    setSheet(latest.current);
    setWarning("");
  }

  async function change(changes: Partial<Worksheet>) {
    const form = (latest.current = { ...latest.current, ...changes });
    setSheet(form);

    const target = (autosave.current ??= savingTo(
      newItem("worksheet", nameOf(form), textFile("words.csv", "")),
    ));
    // The form is saved at once. The table as a file needs the engine, and follows.
    await target.save({ name: nameOf(form), form });
    if (form === latest.current) {
      const { value: file } = await startJob("writeList", form.rows).outcome;
      if (file && form === latest.current) {
        await target.save({ file, form });
      }
    }
  }

  useEffect(() => {
    void listItems("worksheet").then((items) => {
      const item = items.find(({ id }) => id === rememberedId("worksheet"));
      if (item && !autosave.current) {
        open(item);
      }
    });
  }, []);

  return {
    form: formOf(sheet, (changes) => void change(changes)),
    open,
    openId: () => autosave.current?.item.id,
    warning,
  };
}

/** A worksheet goes by its title, until the user renames it. */
function nameOf(sheet: Worksheet): string {
  return sheet.page.title.trim() || "Untitled";
}
