// The live preview of the page, and the buttons that download it.

import type { BookRequest, Wanted } from "engine";
import { useEffect, useState } from "preact/hooks";
import { NumberField, type Form } from "../../components/fields";
import { JobStatus, save, useJob, useLiveJob } from "../../components/job";
import { Picture, Player } from "../../components/viewers";
import { textOf } from "../../files";
import { puzzleRequest, type Worksheet } from "./worksheet";

const PDF: Wanted = { format: "pdf" };
const KEY: Wanted = { format: "pdf", isKey: true };

export function Results({ form }: { form: Form<Worksheet> }) {
  return form.values.kind === "files" ? (
    <BookResults sheet={form.values} />
  ) : (
    <PuzzleResults form={form} />
  );
}

function PuzzleResults({ form }: { form: Form<Worksheet> }) {
  const sheet = form.values;
  const isList = sheet.kind === "list";
  const isReady = !isList || sheet.rows.some(({ word }) => word.trim());

  const preview = useLiveJob(
    "makePuzzle",
    isReady ? puzzleRequest(sheet, { format: "svg" }) : undefined,
    [sheet],
  );
  const making = useJob("makePuzzle");
  const [page, setPage] = useState("");
  useEffect(making.forgetOutcome, [sheet]);

  function make(wanted: Wanted, isSet = false) {
    return making.run(puzzleRequest(sheet, wanted, isSet));
  }
  async function play() {
    const file = await make({ format: "html" });
    setPage(file ? textOf(file) : "");
  }
  const button = (label: string, onClick: () => void, isPrimary = false) => (
    <button
      type="button"
      class={isPrimary ? "primary" : undefined}
      disabled={!isReady}
      onClick={onClick}
    >
      {label}
    </button>
  );

  return (
    <div class="stack sticky">
      <div class="row tools">
        {button("Download PDF", () => save(make(PDF)), true)}
        {button("Answer key", () => save(make(KEY)))}
        {button("File to play", () => save(make({ format: "html" })))}
        {button("Play now", play)}
        {button("Another", () => form.change({ seed: sheet.seed + 1 }))}
      </div>
      <div class="row">
        <NumberField
          label={isList ? "Class size" : "Puzzles"}
          min={1}
          max={1000}
          {...form.field("count")}
        />
        {button(isList ? "Download class set" : "Download book", () => save(make(PDF, true)))}
        {button(isList ? "Keys for the set" : "Answers alone", () => save(make(KEY, true)))}
      </div>
      <JobStatus job={making.isRunning || making.outcome ? making : preview} />
      {preview.value ? (
        <Picture svg={preview.value.bytes} description="A preview of the page" />
      ) : (
        !isReady && <p class="placeholder">Your page will appear here as you type.</p>
      )}
      {page && <Player page={page} onClose={() => setPage("")} />}
    </div>
  );
}

function BookResults({ sheet }: { sheet: Worksheet }) {
  const { files, pictures, seed, spelling, page } = sheet;
  const request = (wanted: Wanted): BookRequest => ({
    files,
    pictures,
    seed,
    reading: spelling,
    page,
    wanted,
  });

  // Only the first puzzle is previewed, so that the preview stays quick.
  const first = {
    ...request({ format: "svg" }),
    files: files.slice(0, 1),
    page: { ...page, isBound: false, omitsAnswers: true },
  };
  const preview = useLiveJob("bindBook", files.length > 0 ? first : undefined, [sheet]);
  const making = useJob("bindBook");
  useEffect(making.forgetOutcome, [sheet]);

  return (
    <div class="stack sticky">
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={files.length === 0}
          onClick={() => save(making.run(request(PDF)))}
        >
          Download book
        </button>
        <button
          type="button"
          disabled={files.length === 0}
          onClick={() => save(making.run(request(KEY)))}
        >
          Answers alone
        </button>
      </div>
      <JobStatus job={making.isRunning || making.outcome ? making : preview} />
      {preview.value && (
        <Picture svg={preview.value.bytes} description="A preview of the first puzzle" />
      )}
    </div>
  );
}
