// Hints and solutions for a box. Nothing is given away until it is asked for.

import type { BoxAnswer, BoxQuestion, NamedBytes } from "engine";
import { useEffect, useRef, useState } from "preact/hooks";
import { CheckField, More, TextField, useKeptForm } from "../../components/fields";
import { FileInput } from "../../components/file-input";
import { JobStatus, useLiveJob } from "../../components/job";
import { Picture } from "../../components/viewers";
import { LetterBox, NO_LETTERS, sidesOf } from "./letter-box";

const NO_SPOILER: BoxQuestion = { kind: "fewest" };
const CHAINS_PER_PAGE = 100;

export function Solver() {
  const form = useKeptForm(
    "box",
    {
      letters: NO_LETTERS,
      file: null as NamedBytes | null,
      played: "",
      containing: "",
      onlyCommon: false,
    },
    ["file"],
  );
  const { letters, file, ...choices } = form.values;
  const sides = sidesOf(letters);

  // A question is about the box and the words as they were. Any change goes back to no spoiler.
  const [asked, setAsked] = useState({ about: form.values, question: NO_SPOILER as BoxQuestion });
  const question = asked.about === form.values ? asked.question : NO_SPOILER;
  const ask = (question: BoxQuestion) => setAsked({ about: form.values, question });

  const request = sides || file ? { sides, file, ...choices, question } : undefined;
  const job = useLiveJob("solveBox", request, [form.values, question]);
  const answer = job.value;

  // The questions stay on offer if one of them is stopped.
  const known = useRef<{ about: unknown; answer?: BoxAnswer }>({ about: undefined });
  if (answer) {
    known.current = { about: form.values, answer };
  }
  const wasStopped =
    job.outcome?.failure?.kind === "stopped" && known.current.about === form.values;
  const lastAnswer = wasStopped ? known.current.answer : answer;

  // On a phone the result is below the form, so a new box brings it into sight.
  const results = useRef<HTMLDivElement>(null);
  const shownBox = useRef("");
  useEffect(() => {
    if (answer && answer.sides.join() !== shownBox.current) {
      shownBox.current = answer.sides.join();
      results.current?.scrollIntoView({ block: "nearest" });
    }
  }, [answer]);

  return (
    <div class="columns">
      <FileInput
        label="Use the game’s saved page…"
        onFiles={([file]) => form.change({ file })}
        beside={
          <small>
            The game has a list of its own. With its page, every word here is one that it accepts.
          </small>
        }
      >
        {file ? (
          <p class="row">
            The box and its words are from {file.name}.
            <button type="button" onClick={() => form.change({ file: null })}>
              Type the letters instead
            </button>
          </p>
        ) : (
          <LetterBox {...form.field("letters")} />
        )}
        <TextField
          label="Words played"
          hint="Hints go on from these. Put spaces between them."
          {...form.field("played")}
        />
        <More label="More options">
          <TextField label="A word that the answer must have" {...form.field("containing")} />
          <CheckField label="Only common words" {...form.field("onlyCommon")} />
        </More>
      </FileInput>

      <div ref={results} class="stack">
        {!request && (
          <p class="placeholder">
            Your hints will appear here. You will see no answer until you ask for it.
          </p>
        )}
        {lastAnswer && <Questions answer={lastAnswer} question={question} ask={ask} />}
        <JobStatus job={job} />
        {answer && <Answer answer={answer} question={question} ask={ask} />}
      </div>
    </div>
  );
}

interface Props {
  answer: BoxAnswer;
  question: BoxQuestion;
  ask: (question: BoxQuestion) => void;
}

function Questions({ answer, question, ask }: Props) {
  const nextHint: BoxQuestion = {
    kind: "hint",
    letters: question.kind === "hint" ? question.letters + 1 : 0,
  };
  return (
    <>
      <h2 aria-live="polite">
        It can be solved in {answer.fewest} {answer.fewest === 1 ? "word" : "words"}.
      </h2>
      <div class="row">
        <button type="button" class="primary" onClick={() => ask(nextHint)}>
          {question.kind === "hint" ? "Another hint" : "Give me a hint"}
        </button>
        <button type="button" onClick={() => ask({ kind: "best" })}>
          Show the answer
        </button>
        <button
          type="button"
          onClick={() => ask({ kind: "all", limit: CHAINS_PER_PAGE, extra: 0 })}
        >
          All solutions
        </button>
        {answer.isOfficial && (
          <button type="button" onClick={() => ask({ kind: "editors" })}>
            The editor’s answer
          </button>
        )}
      </div>
    </>
  );
}

function Answer({ answer, question, ask }: Props) {
  if (question.kind === "all") {
    return (
      <>
        <CheckField
          label="Include chains with one more word"
          value={question.extra > 0}
          onChange={(isLonger) => ask({ ...question, extra: Number(isLonger) })}
        />
        <ol class="chains" aria-label="Solutions">
          {answer.chains.map((chain) => (
            <li key={chain.join()}>{chain.join(" – ")}</li>
          ))}
        </ol>
        {answer.chains.length === question.limit && (
          <button type="button" onClick={() => ask({ ...question, limit: 2 * question.limit })}>
            Show more
          </button>
        )}
      </>
    );
  }

  const words = answer.chains[0] ?? [...answer.played, ...answer.hints];
  const spoken = (word: string) =>
    word.includes("_")
      ? `${word.length} letters: ${[...word.replaceAll("_", "")].join(" ")}`
      : word;
  return (
    <>
      <ol class="tiles" aria-label="Words" aria-live="polite">
        {words.map((word, index) => (
          <li key={index}>
            <span class="unseen">{spoken(word)}</span>
            {[...word].map((letter, place) => (
              <span key={place} aria-hidden="true">
                {letter !== "_" && letter}
              </span>
            ))}
          </li>
        ))}
      </ol>
      {(answer.chains.length > 0 || answer.played.length > 0 || answer.isOfficial) && (
        <div class="small-picture">
          <Picture
            svg={answer.picture}
            description={`The box ${answer.sides.join(", ")}, with a line for each word`}
          />
        </div>
      )}
    </>
  );
}
