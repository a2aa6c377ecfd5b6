// Designing a pattern for a theme, and the grid's size and house rules.

import type { Command, StyleName, SymmetryName } from "engine";
import {
  CheckField,
  More,
  NumberField,
  SelectField,
  TextField,
  useKeptForm,
} from "../../components/fields";
import { FileInput } from "../../components/file-input";
import { JobStatus, useJob } from "../../components/job";
import type { PanelProps } from "./editor";
import { SEARCH_HINT } from "./words-panel";

const STYLES: Record<StyleName, string> = { american: "American", british: "British" };
const SYMMETRIES: Record<SymmetryName, string> = {
  rotational: "Half turn",
  mirror: "Left to right",
  none: "None",
};

export function DesignPanel({ session, view }: PanelProps) {
  const form = useKeptForm(`design-${session.item.id}`, {
    theme: "",
    areCandidates: false,
    chosen: 4,
    include: "",
    capsThrees: false,
    threes: 16,
    size: "",
    query: "",
  });
  const { theme, areCandidates, chosen, include, capsThrees, threes, size, query } = form.values;
  const { style, symmetry } = view;
  const bans = session.lists.personal.filter(({ score }) => score !== null && score < 0);
  const finding = useJob("findCandidates");

  const submit = (command: Command) => (event: Event) => {
    event.preventDefault();
    session.send(command);
  };

  async function addCandidates(request: Parameters<typeof finding.run>[0]) {
    const found = await finding.run(request);
    if (found) {
      form.change({ theme: `${theme.trim()}\n${found}`.trimStart(), areCandidates: true });
    }
  }

  return (
    <div class="stack">
      <form
        class="stack"
        onSubmit={submit({
          kind: "design",
          theme,
          chosen: areCandidates ? chosen : null,
          include,
          threes: capsThrees ? threes : null,
        })}
      >
        <TextField
          label={areCandidates ? "Candidates" : "Theme entries"}
          rows={5}
          placeholder={"chatterbox\ngarment district\nkarate chop"}
          hint="Put one on each line. Blocks and letters that you have typed into the grid stay. Leave this empty for a themeless."
          {...form.field("theme")}
        />
        <div class="row">
          <CheckField
            label="These are candidates: choose the best that fit"
            {...form.field("areCandidates")}
          />
          {areCandidates && (
            <NumberField label="How many" min={1} max={30} {...form.field("chosen")} />
          )}
        </div>
        <button type="submit" class="primary">
          Design the grid
        </button>
        <More label="Seeds and limits">
          <TextField
            label="Entries that may go anywhere"
            hint="Put commas between them."
            {...form.field("include")}
          />
          <CheckField label="Limit the three-letter entries" {...form.field("capsThrees")} />
          {capsThrees && (
            <NumberField label="At most" min={0} max={999} {...form.field("threes")} />
          )}
        </More>
      </form>

      <More label="Find candidates">
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            void addCandidates({ query, words: session.lists.words });
          }}
        >
          <TextField
            label="Search for candidates"
            placeholder="~ear 9-15"
            hint={SEARCH_HINT}
            {...form.field("query")}
          />
          <button type="submit" class="beside-field">
            Find
          </button>
        </form>
        <FileInput
          label="Take them from a file…"
          onFiles={([file]) =>
            addCandidates({
              query: "*",
              words: {
                ...session.lists.words,
                lists: [file],
                withBuiltin: false,
                minScore: 0,
                personal: bans,
              },
            })
          }
        />
        <JobStatus job={finding} />
      </More>

      <div class="row">
        <SelectField
          label="Style"
          choices={STYLES}
          value={style}
          onChange={(style) => session.send({ kind: "setRules", style, symmetry })}
        />
        <SelectField
          label="Symmetry"
          choices={SYMMETRIES}
          value={symmetry}
          onChange={(symmetry) => session.send({ kind: "setRules", style, symmetry })}
        />
      </div>
      <form class="row" onSubmit={submit({ kind: "resize", text: size })}>
        <TextField
          label="New size"
          placeholder={`${view.width}x${view.height}`}
          {...form.field("size")}
        />
        <button type="submit">Resize</button>
      </form>
    </div>
  );
}
