// Printing and converting a puzzle. The Open screen and the editor both offer this.

import type { PuzzleFile, Wanted } from "engine";
import { useState } from "preact/hooks";
import { More, SelectField, TextField, useForm } from "../components/fields";
import { JobStatus, save, useJob } from "../components/job";
import { PaperFields, PupilFields, USUAL_PAGE } from "../components/options";

const FORMAT_NAMES: Record<string, string> = {
  puz: "Across Lite (.puz)",
  ipuz: "ipuz",
  xd: "xd",
  jpz: "Crossword Compiler (.jpz)",
  html: "A file to play in a browser",
  manuscript: "A manuscript for an editor",
  svg: "A picture (SVG)",
  grid: "The grid as text",
  fillin: "A fill-in as text",
  entries: "A list of entries",
  contest: "A contest input",
  json: "JSON",
};

interface Props {
  /** The puzzle as it stands when a button is pressed. */
  puzzle: () => PuzzleFile;
  /** The formats that it can be written in. By default, all. */
  formats?: string[];
}

export function Exports({ puzzle, formats = Object.keys(FORMAT_NAMES) }: Props) {
  const choices = Object.fromEntries(
    Object.entries(FORMAT_NAMES).filter(([name]) => formats.includes(name)),
  );
  const [format, setFormat] = useState(Object.keys(choices)[0]);
  const page = useForm(USUAL_PAGE);
  const job = useJob("convertPuzzle");
  const get = (wanted: Wanted) => () =>
    save(job.run({ puzzle: puzzle(), page: page.values, wanted }));

  return (
    <div class="stack">
      <div class="row">
        <button type="button" onClick={get({ format: "pdf" })}>
          Download PDF
        </button>
        <button type="button" onClick={get({ format: "pdf", isKey: true })}>
          Answer key
        </button>
      </div>
      <div class="row">
        <SelectField label="Convert to" choices={choices} value={format} onChange={setFormat} />
        <button type="button" onClick={get({ format })}>
          Download
        </button>
      </div>
      {format === "manuscript" && (
        <TextField label="Your address" rows={3} {...page.field("contact")} />
      )}
      <JobStatus job={job} />
      <More label="Paper">
        <PaperFields page={page} />
        <PupilFields page={page} />
        <TextField label="Instructions" {...page.field("instructions")} />
      </More>
    </div>
  );
}
