// The screen on which any puzzle is opened, to be played, solved, checked, printed or converted.

import type { Description, Finding, NamedBytes, PuzzleFile } from "engine";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { More, TextField, useKeptForm } from "../components/fields";
import { FileInput } from "../components/file-input";
import { JobStatus, useJob, useLiveJob } from "../components/job";
import { SpellingFields, USUAL_SPELLING } from "../components/options";
import { Picture, Player } from "../components/viewers";
import { download, textFile, textOf } from "../files";
import { openInEditor } from "./construct/handover";
import { Exports } from "./exports";

export function OpenScreen() {
  const { value: text, onChange: setText } = useKeptForm("open", { text: "" }).field("text");
  const [chosen, setChosen] = useState<NamedBytes>();
  const spelling = useKeptForm("open-spelling", USUAL_SPELLING);

  const puzzle = useMemo(() => {
    const file = chosen ?? (text.trim() ? textFile("Puzzle", text) : undefined);
    return file && { file, reading: spelling.values };
  }, [chosen, text, spelling.values]);
  const description = useLiveJob("describePuzzle", puzzle, [puzzle]);

  // Nothing that was shown of the puzzle before may be taken for this one's.
  useLayoutEffect(description.clear, [puzzle]);

  return (
    <>
      <div class="heading">
        <h1>Open a puzzle</h1>
      </div>
      <div class="columns">
        <div class="stack">
          <FileInput
            label="Choose a file…"
            onFiles={([file]) => {
              setChosen(file);
              setText("");
            }}
            beside={chosen && <span>{chosen.name}</span>}
          >
            <TextField
              label="Drop a file here, or paste a puzzle"
              rows={7}
              hint="It may be .puz, .ipuz, .jpz or xd, a drawn grid, a fill-in, a saved Letter Boxed page or an input of the contest problems Boxed Letters and Cross Words."
              value={text}
              onChange={(typed) => {
                setText(typed);
                setChosen(undefined);
              }}
            />
          </FileInput>
          <More label="How to read it">
            <TextField label="Block character" placeholder="#" {...spelling.field("blocks")} />
            <SpellingFields spelling={spelling} />
          </More>
        </div>
        <div class="stack">
          {!puzzle && (
            <p class="placeholder">
              Once it is open, you can play, solve, check, print or convert it.
            </p>
          )}
          <JobStatus job={description} />
          {puzzle && description.value && (
            <Actions puzzle={puzzle} description={description.value} />
          )}
        </div>
      </div>
    </>
  );
}

function Actions({ puzzle, description }: { puzzle: PuzzleFile; description: Description }) {
  const jobs = {
    play: useJob("convertPuzzle"),
    solve: useJob("solvePuzzle"),
    check: useJob("checkPuzzle"),
  };
  const [answer, setAnswer] = useState("");
  const finding = jobs.solve.value ?? jobs.check.value;

  /** Only the latest action shows its result. */
  const only = (start: () => unknown) => () => {
    Object.values(jobs).forEach((job) => job.clear());
    start();
  };

  return (
    <>
      <div>
        <h2>{description.title || puzzle.file.name}</h2>
        <p>{description.summary}</p>
      </div>
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={only(() => jobs.play.run({ puzzle, page: {}, wanted: { format: "html" } }))}
        >
          Play
        </button>
        <button type="button" onClick={only(() => jobs.solve.run(puzzle))}>
          Solve
        </button>
        <button type="button" onClick={only(() => jobs.check.run({ puzzle, answer: "" }))}>
          Check
        </button>
        {!description.isBox && (
          <button type="button" onClick={() => openInEditor(puzzle)}>
            Edit
          </button>
        )}
      </div>
      <More label="Check an answer of your own">
        <TextField
          label="Your answer"
          rows={5}
          hint={
            description.isBox
              ? "Give the words of your chain."
              : "Give the filled grid, or its entries as 1,A,CAT."
          }
          value={answer}
          onChange={(typed) => {
            setAnswer(typed);
            // The verdict was on the answer as it stood.
            jobs.check.clear();
          }}
        />
        <button
          type="button"
          disabled={!answer.trim()}
          onClick={only(() => jobs.check.run({ puzzle, answer }))}
        >
          Check my answer
        </button>
      </More>
      {Object.entries(jobs).map(([name, job]) => (
        <JobStatus key={name} job={job} />
      ))}
      {finding && <Result finding={finding} isSolution={finding === jobs.solve.value} />}
      <h2>Print or convert</h2>
      <Exports puzzle={() => puzzle} formats={description.formats} />
      {jobs.play.value && (
        <Player
          page={textOf(jobs.play.value)}
          notes={jobs.play.outcome?.notes}
          onClose={jobs.play.clear}
        />
      )}
    </>
  );
}

function Result({ finding, isSolution }: { finding: Finding; isSolution: boolean }) {
  return (
    <section class="stack finding" aria-label="Result">
      <h3 aria-live="polite">{finding.headline}</h3>
      <div class="small-picture">
        <Picture svg={finding.picture} description="The puzzle, as the text below describes it" />
      </div>
      {finding.text && <pre class="wrapped">{finding.text}</pre>}
      {isSolution && (
        <button type="button" onClick={() => download(textFile("solution.txt", finding.text))}>
          Download the solution
        </button>
      )}
    </section>
  );
}
