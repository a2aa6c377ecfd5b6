// The options that several screens share: how text is read, and how pages look.

import type { PageOptions, Reading } from "engine";
import { CheckField, SelectField, TextField, type Form } from "./fields";
import { FileInput } from "./file-input";

export type Page = Required<PageOptions>;
export type Spelling = Required<Reading>;

/** The countries that use letter paper. */
const LETTER_PAPER = /-(US|CA|MX|PH)$/;

export const USUAL_PAGE: Page = {
  title: "",
  author: "",
  copyright: "",
  paper: LETTER_PAPER.test(navigator.language) ? "letter" : "a4",
  isLargePrint: false,
  isBound: false,
  omitsAnswers: false,
  hasNameLine: false,
  instructions: "",
  hasWordBank: false,
  givesFirstLetters: false,
  forbidsRevealing: false,
  contact: "",
  fonts: [],
};

export const USUAL_SPELLING: Spelling = { foldsAccents: false, language: "", blocks: "" };

const PAPERS = {
  a4: "A4",
  letter: "US letter",
  a5: "A5",
  "6x9": "6 × 9 inches",
  "7x10": "7 × 10 inches",
  "8x10": "8 × 10 inches",
};

export function PaperFields({ page }: { page: Form<Page> }) {
  const { fonts } = page.values;
  return (
    <>
      <SelectField label="Paper" choices={PAPERS} {...page.field("paper")} />
      <CheckField label="Large print" {...page.field("isLargePrint")} />
      <FileInput
        label="Font…"
        accept=".ttf,.otf,.ttc"
        takesSeveral
        onFiles={(files) => page.change({ fonts: [...fonts, ...files] })}
        beside={
          fonts.length === 0 ? (
            <small>Chinese, Hindi or emoji need a font of their own.</small>
          ) : (
            <button type="button" onClick={() => page.change({ fonts: [] })}>
              Remove {fonts.map(({ name }) => name).join(", ")}
            </button>
          )
        }
      />
    </>
  );
}

export function CreditFields({ page }: { page: Form<Page> }) {
  return (
    <div class="row">
      <TextField label="Author" {...page.field("author")} />
      <TextField label="Copyright line" {...page.field("copyright")} />
    </div>
  );
}

export function PupilFields({ page }: { page: Form<Page> }) {
  return (
    <div class="row">
      <CheckField label="Name and date lines" {...page.field("hasNameLine")} />
      <CheckField label="Word bank" {...page.field("hasWordBank")} />
      <CheckField label="First letters" {...page.field("givesFirstLetters")} />
    </div>
  );
}

export function SpellingFields({ spelling }: { spelling: Form<Spelling> }) {
  return (
    <>
      <TextField
        label="Language"
        placeholder="en"
        hint="A code such as es, fr, de, it, pt or nl. It sets the headings, and how words are spelled."
        {...spelling.field("language")}
      />
      <CheckField label="Drop accents" {...spelling.field("foldsAccents")} />
    </>
  );
}
