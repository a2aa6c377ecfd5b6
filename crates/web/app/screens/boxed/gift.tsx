// Making a box whose answer is the user's own words, or a book of boxes.

import type { GiftRequest, Wanted } from "engine";
import { useEffect } from "preact/hooks";
import { CheckField, More, NumberField, TextField, useKeptForm } from "../../components/fields";
import { JobStatus, save, useJob, useLiveJob } from "../../components/job";
import { CreditFields, PaperFields, USUAL_PAGE } from "../../components/options";
import { Picture } from "../../components/viewers";

export function Gift() {
  const form = useKeptForm("gift", { chain: "", fewest: 2, seed: 0, count: 1, language: "" });
  const page = useKeptForm("gift-page", USUAL_PAGE, ["fonts"]);
  const { language, ...choices } = form.values;
  const request = (wanted: Wanted): GiftRequest => ({
    ...choices,
    reading: { language },
    page: page.values,
    wanted,
  });

  const preview = useLiveJob("makeBox", request({ format: "svg" }), [form.values, page.values]);
  const making = useJob("makeBox");
  useEffect(making.forgetOutcome, [form.values, page.values]);
  const get = (wanted: Wanted) => () => save(making.run(request(wanted)));

  return (
    <div class="columns">
      <div class="stack">
        <TextField
          label="Your words"
          placeholder="birthday yolks"
          hint="The answer will open with these, and names will do. Each starts with the last letter of the one before. No word may have a double letter, so a greeting often fits better in the title. Leave this empty for a random box."
          {...form.field("chain")}
        />
        <TextField label="Title" placeholder="For Sam" {...page.field("title")} />
        <NumberField label="Words in the answer" min={1} max={6} {...form.field("fewest")} />
        <More label="A book of boxes">
          <NumberField label="Number of boxes" min={1} max={1000} {...form.field("count")} />
          <CheckField label="Ready for a printer to bind" {...page.field("isBound")} />
        </More>
        <More label="Paper and language">
          <CreditFields page={page} />
          <PaperFields page={page} />
          <TextField label="Language of the rules" placeholder="en" {...form.field("language")} />
        </More>
      </div>
      <div class="stack">
        <div class="row">
          <button type="button" class="primary" onClick={get({ format: "pdf" })}>
            Download PDF
          </button>
          <button type="button" onClick={get({ format: "pdf", isKey: true })}>
            Answer key
          </button>
          <button type="button" onClick={get({ format: "html" })}>
            File to play
          </button>
          <button type="button" onClick={() => form.change({ seed: choices.seed + 1 })}>
            Another
          </button>
        </div>
        <JobStatus job={making.isRunning || making.outcome?.failure ? making : preview} />
        {preview.value && <Picture svg={preview.value.bytes} description="The page with the box" />}
      </div>
    </div>
  );
}
