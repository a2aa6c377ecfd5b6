// A square with three letters to type on each side.

import { useRef } from "preact/hooks";
import type { Field } from "../../components/fields";

const SIDE_NAMES = ["Top", "Right", "Bottom", "Left"];
const SIDE_LENGTH = 3;
export const NO_LETTERS: string[] = Array(SIDE_NAMES.length * SIDE_LENGTH).fill("");

/** The letters as the engine takes them, or nothing while any is missing. */
export function sidesOf(letters: string[]): string {
  const side = (_: string, index: number) =>
    letters.slice(SIDE_LENGTH * index, SIDE_LENGTH * (index + 1)).join("");
  return letters.includes("") ? "" : SIDE_NAMES.map(side).join("-");
}

export function LetterBox({ value: letters, onChange }: Field<string[]>) {
  const box = useRef<HTMLDivElement>(null);
  const focus = (index: number) => box.current?.querySelectorAll("input")[index]?.focus();

  /** Several letters, as from a paste, run on into the next fields. */
  function type(index: number, text: string) {
    const typed = text.normalize().toUpperCase().match(/\p{L}/gu) ?? [];
    const next = [...letters];
    next.splice(index, Math.max(typed.length, 1), ...(typed.length > 0 ? typed : [""]));
    onChange(next.slice(0, letters.length));
    focus(index + typed.length);
  }

  return (
    <div ref={box} class="letter-box" role="group" aria-label="The letters of the box">
      {SIDE_NAMES.map((name, side) => (
        <div key={name} class={`${name.toLowerCase()}-side`}>
          {letters.slice(SIDE_LENGTH * side, SIDE_LENGTH * (side + 1)).map((letter, place) => {
            const index = SIDE_LENGTH * side + place;
            return (
              <input
                key={index}
                type="text"
                aria-label={`${name} side, letter ${place + 1}`}
                autocomplete="off"
                autocapitalize="characters"
                value={letter}
                onFocus={({ currentTarget }) => currentTarget.select()}
                onInput={({ currentTarget: { value } }) =>
                  type(index, value.length > 1 ? value.replace(letter, "") : value)
                }
                onKeyDown={({ key }) => key === "Backspace" && letter === "" && focus(index - 1)}
              />
            );
          })}
        </div>
      ))}
      <p>{letters.includes("") && "Type the twelve letters"}</p>
    </div>
  );
}
