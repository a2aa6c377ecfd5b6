// The words that fit the cursor's slot, the word search, and whatever the editor has on offer.

import type { Button, Item, OfferView } from "engine";
import { useEffect, useRef, useState } from "preact/hooks";
import { TextField } from "../../components/fields";
import type { PanelProps } from "./editor";
import type { Session } from "./session";

export const SEARCH_HINT =
  "c?t* pattern, =listen anagram, ~ear hidden word, er:a swap, /regex, 9-11 length";

const MARKS = { proved: "✓", refuted: "✗", undecided: "…" };
const SPOKEN = { proved: "proved to fill", refuted: "cannot fill", undecided: "not yet decided" };

export function WordsPanel({ session, view }: PanelProps) {
  const [query, setQuery] = useState("");
  const { slot } = view;
  const action = (button: Button, label: string, title: string) => (
    <button
      type="button"
      title={title}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => session.send({ kind: "press", button })}
    >
      {label}
    </button>
  );

  function rescore() {
    const text = prompt("The word’s new score");
    return text && session.send({ kind: "rescore", text });
  }

  function search(event: Event) {
    event.preventDefault();
    session.send({ kind: "search", text: query });
  }

  return (
    <div class="stack">
      {!slot && <p class="placeholder">Choose a white cell to see the words that fit.</p>}
      {slot && !view.offer && (
        <>
          <div>
            <h2>
              {slot.name} <span class="pattern">{slot.pattern}</span>
            </h2>
            <small>{slot.isTheme ? "A theme entry" : slot.summary || "Listing the words…"}</small>
          </div>
          <div class="row tools">
            {slot.isComplete
              ? action("replace", "Replace", "Preview ways to take this entry out")
              : action("accept", "Place", "Place the selected word (Enter)")}
            {action("ban", "Ban", "Never offer this word again (!)")}
            <button type="button" onClick={rescore}>
              Score
            </button>
            {slot.isComplete &&
              action("theme", "Theme", "Mark or unmark the entry as part of the theme")}
            {action("lock", "Lock", "Keep these letters through any fill, or let them go again")}
            {action("eraseEntry", "Erase entry", "Erase the letters that no whole entry crosses")}
          </div>
          <Choices
            session={session}
            label={`Words for ${slot.name}`}
            items={slot.words}
            hasMore={slot.hasMore}
          />
          {!slot.isComplete && (
            <small>
              With a word marked ✓, the whole grid is proved to fill. Click a word twice to place
              it.
            </small>
          )}
        </>
      )}
      <form class="row" onSubmit={search}>
        <TextField
          label="Search the word lists"
          hint={SEARCH_HINT}
          value={query}
          onChange={setQuery}
        />
        <button type="submit" class="beside-field">
          Search
        </button>
      </form>
    </div>
  );
}

export function Offer({ session, offer }: { session: Session; offer: OfferView }) {
  return (
    <section class="stack offer" aria-label={offer.heading}>
      <h2>{offer.heading}</h2>
      {offer.items.length > 0 && (
        <Choices session={session} label={offer.heading} items={offer.items} hasMore={false} />
      )}
      <p role="status">{offer.consequence}</p>
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={() => session.send({ kind: "press", button: "accept" })}
        >
          Accept
        </button>
        <button type="button" onClick={() => session.send({ kind: "press", button: "cancel" })}>
          Cancel
        </button>
      </div>
    </section>
  );
}

/** A click selects an item, and a click on the selected one accepts it. */
function Choices({
  session,
  label,
  items,
  hasMore,
}: {
  session: Session;
  label: string;
  items: Item[];
  hasMore: boolean;
}) {
  const list = useRef<HTMLUListElement>(null);
  const selected = items.findIndex(({ steps }) => steps === 0);
  const select = (steps: number) =>
    session.send(steps === 0 ? { kind: "press", button: "accept" } : { kind: "select", steps });

  // Only the list scrolls. On a phone, scrolling the page would take the grid out of sight.
  useEffect(() => {
    const box = list.current;
    const item = box?.children[selected] as HTMLElement | undefined;
    if (box && item) {
      box.scrollTop = Math.min(
        item.offsetTop,
        Math.max(box.scrollTop, item.offsetTop + item.offsetHeight - box.clientHeight),
      );
    }
  }, [items[selected]?.text]);

  function onKeyDown(event: KeyboardEvent) {
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Enter: 0 }[event.key];
    if (steps !== undefined) {
      event.preventDefault();
      select(steps);
    }
  }

  if (items.length === 0) {
    return <div class="choices" />;
  }
  return (
    <>
      <ul
        ref={list}
        class="choices"
        role="listbox"
        tabIndex={0}
        aria-label={label}
        aria-activedescendant={selected < 0 ? undefined : `choice-${selected}`}
        onKeyDown={onKeyDown}
      >
        {items.map(({ text, detail, proof, steps }, index) => (
          <li
            key={index}
            id={`choice-${index}`}
            role="option"
            class={proof ?? undefined}
            aria-selected={steps === 0}
            aria-disabled={typeof steps !== "number"}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => typeof steps === "number" && select(steps)}
          >
            {proof && (
              <span class="mark" role="img" aria-label={SPOKEN[proof]}>
                {MARKS[proof]}
              </span>
            )}
            <span class="text">{text}</span>
            <small>{detail}</small>
          </li>
        ))}
      </ul>
      {hasMore && (
        <button type="button" class="quiet" onClick={() => select(items.length - selected)}>
          More words
        </button>
      )}
    </>
  );
}
